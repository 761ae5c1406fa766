function j(t){return"naturalWidth"in t?{width:t.naturalWidth,height:t.naturalHeight}:t}function Z(t,e){return Object.hasOwn(t,e)?t[e]:void 0}function Q(t){return new Error(`mote: an effect uses the sprite ${JSON.stringify(t)}, which is not in the renderer's sprites`)}function J(t,e,r){let o=t.frames[e];return o.width||(o.u1-o.u0)*(t.inPixels?1:r.width)}function ee(t,e,r){let o=t.frames[e];return o.height||(o.v1-o.v0)*(t.inPixels?1:r.height)}function D(t){return t.sheet?.name||t.filter==="nearest"?0:4}function te(t,e,r){return Math.min(Math.max(31-Math.clz32(Math.min(t,64)*Math.SQRT2),e),r)}function re(t){return!t.factors&&(t.blend==="add"||t.blend==="screen")}function I({width:t,height:e}){return{width:t,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var Re={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,hasHeight:1,hasRotation:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isLight:1,hosted:1,textured:1,inPixels:1,overlay:1},d={},oe="",S=0;for(let[t,e]of Object.entries(Re))d[t]=S,oe+=`#define U_${t} (values[${S>>2}].${"xyzw".slice(S%4,S%4+e)})
`,S+=e;var ie=Math.ceil(S/4),se=`uniform vec4 values[${ie}];
${oe}`,Te=["camera","axis","plane"],M=class{values=new Float32Array(4*ie);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,r){typeof r=="object"?this.values.set(r,d[e]):this.values[d[e]]=+r}setLens(e){let{values:r}=this;r.set(e.matrix,d.toPixelsX),r.set(e.eye,d.eye);for(let o=0;o<3;o++)r[d.right+o]=e.axes[o],r[d.back+o]=e.axes[6+o];r[d.focal]=e.focal,r[d.near]=e.near,r[d.isFlat]=+e.flat}setTarget(e,r,o){let{values:i}=this;i[d.toClip]=2/e,i[d.toClip+1]=2*o/r,i[d.toClip+2]=-1,i[d.toClip+3]=-o}setPaint(e){let{values:r}=this;r[d.textured]=+!!e?.sheet,r[d.brightness]=Math.min(e?.brightness??1,65504),r[d.isLight]=+!!(e&&re(e)),r[d.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:r,at:o,firstFrame:i},n){let{values:s}=this,a=e.sheet;s.set(e.anchor,d.anchor),s[d.native]=+e.native,s[d.facing]=o.turnX&&Te.indexOf(e.facing),s[d.nearest]=+(e.filter==="nearest"),s[d.hasHeight]=Math.sign(o.height),s[d.hasRotation]=Math.sign(o.rotation),s[d.firstFrame]=o.frame?-1:i,s[d.levels]=r.detail,s[d.levels+1]=D(e),s[d.hosted]=+!!a.name,s[d.inPixels]=+a.inPixels,s[d.pictureSize]=n.width,s[d.pictureSize+1]=n.height,s[d.resolution]=n.resolution,s[d.straight]=+n.straight,s.set(n.trim,d.trim),s.set(n.matrix,d.toTexture)}};var F=(t,e)=>({source:t,destination:e}),Ae={normal:F("one","one-minus-src-alpha"),add:F("one","one"),screen:F("one","one-minus-src-color"),multiply:F("dst-color","one-minus-src-alpha"),overlay:F("one","one-minus-src-alpha")};function ne(t){return t.factors??Ae[t.blend]}var ae=16;var G=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,r,o,i){let{matrix:n,eye:s,axes:a}=this,l=Math.sqrt(Math.abs(r.a*r.d-r.b*r.c));if(n.fill(0),this.flat=e.flat,e.flat){let c=e.matrix;n[0]=c[0],n[1]=c[1],n[4]=c[2],n[5]=c[3],n[12]=c[4],n[13]=c[5],n[15]=1,this.focal=Math.sqrt(c[0]*c[0]+c[1]*c[1])*l}else{let{camera:c}=e,{near:h,far:f,orientation:u}=c,m=c.width>0&&c.height>0,v=(m?c.width:o/l)/2,A=(m?c.height:i/l)/2,_=A/Math.tan(c.fov*Math.PI/360),E=f?(f+h)/(f-h):1;s[0]=c.x,s[1]=c.y,s[2]=c.z,V(a,u.x,u.y,u.z,u.w);for(let x=0;x<3;x++){let b=-a[6+x];n[4*x]=v*b+_*a[x],n[4*x+1]=A*b-_*a[3+x],n[4*x+2]=E*b,n[4*x+3]=b;for(let g=0;g<4;g++)n[12+g]-=n[4*x+g]*s[x]}n[14]-=h*(E+1),this.focal=_*l,this.near=h,this.far=f||1/0}for(let c=0;c<16;c+=4){let h=n[c];n[c]=r.a*h+r.c*n[c+1]+r.e*n[c+3],n[c+1]=r.b*h+r.d*n[c+1]+r.f*n[c+3]}}depth(e,r,o){let{eye:i,axes:n}=this;return(i[0]-e)*n[6]+(i[1]-r)*n[7]+(i[2]-o)*n[8]}pixels(e,r,o){return this.flat?this.focal:this.focal/Math.max(this.depth(e,r,o),this.near)}project(e,r,o,i,n){let s=this.matrix,a=s[3]*e+s[7]*r+s[11]*o+s[15];return i[n]=(s[0]*e+s[4]*r+s[8]*o+s[12])/a,i[n+1]=(s[1]*e+s[5]*r+s[9]*o+s[13])/a,this.flat||a>=this.near&&a<=this.far}};function V(t,e,r,o,i){t[0]=1-2*(r*r+o*o),t[1]=2*(e*r+o*i),t[2]=2*(e*o-r*i),t[3]=2*(e*r-o*i),t[4]=1-2*(e*e+o*o),t[5]=2*(r*o+e*i),t[6]=2*(e*o+r*i),t[7]=2*(r*o-e*i),t[8]=1-2*(e*e+r*r)}var R=["x","y","z","width","height","rotation","turnX","turnY","turnZ","turnW","color","frame"];function Y(t){return t==="color"||t==="frame"}var P=256;function ce(t){let e=Math.ceil(2*t.frames.length/P),r=new Float32Array(4*P*e);for(let[o,i]of t.frames.entries())r.set([i.u0,i.v0,i.u1,i.v1,i.width,i.height],8*o);return{width:P,height:e,data:r}}function le(t){return[...new Set(Array.from({length:5},(r,o)=>t.image(o)))].filter(r=>r!==null)}var he=t=>`${se}
${t} vec2 spot;
${t} vec4 color;
flat ${t} vec4 edges;
flat ${t} float level;
`,ue=`${he("out")}
uniform highp sampler2D frames;
vec2 frameSize;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame % ${P}, 2 * frame / ${P});
  edges = texelFetch(frames, cell, 0);
  if (U_inPixels > 0.) edges /= U_pictureSize.xyxy;
  frameSize = texelFetch(frames, cell + ivec2(1, 0), 0).xy;
  if (frameSize.x == 0.) frameSize = (edges.zw - edges.xy) * U_pictureSize;
}

vec4 toPixels(vec3 p) {
  return mat4(U_toPixelsX, U_toPixelsY, U_toPixelsZ, U_toPixelsW) * vec4(p, 1);
}

vec4 toClip(vec3 p) {
  vec4 pixel = toPixels(p);
  return vec4(pixel.xy * U_toClip.xy + pixel.w * U_toClip.zw, pixel.zw);
}
`,fe=`${ue}
${R.map(t=>`in ${Y(t)?"uint":"float"} a_${t};`).join(`
`)}
vec3 center;

vec3 turn(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}

vec3 corner() {
  vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  readFrame(U_firstFrame < 0. ? int(a_frame) : int(U_firstFrame));
  center = vec3(a_x, a_y, U_isFlat > 0. ? 0. : a_z);
  float scale = U_isFlat > 0. ? U_focal : U_focal / max(dot(U_eye - center, U_back), U_near);

  vec2 size = vec2(a_width, a_height) * (U_native > 0. ? frameSize : vec2(1)) * scale;
  if (U_hasHeight == 0.) size.y = abs(size.x) * frameSize.y / frameSize.x;
  vec2 fade = min(abs(size), 1.);
  size = sign(size) * max(abs(size), 1.) * step(.5, max(fade.x, fade.y));
  vec2 texels = frameSize / max(abs(size), 1.);
  level = min(max(floor(log2(max(texels.x, texels.y)) + .5), U_levels.x), U_levels.y);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255. * fade.x * fade.y;
  spot = mix(edges.xy, edges.zw, uv);

  vec3 right = vec3(1, 0, 0), down = vec3(0, 1, 0);
  if (U_isFlat > 0.) {
    if (U_snap > 0.) {
      vec2 origin = toPixels(center).xy - U_anchor * size;
      center.xy += inverse(mat2(U_toPixelsX.xy, U_toPixelsY.xy)) * (floor(origin + .5) - origin);
    }
  } else if (U_facing == 2.) {
    right = turn(right);
    down = turn(vec3(0, 0, 1));
  } else {
    vec3 toEye = normalize(U_eye - center), up = U_facing == 1. ? vec3(a_turnX, a_turnY, a_turnZ) : U_up;
    right = cross(up, toEye);
    right = dot(right, right) < 1e-12 ? U_right : normalize(right);
    down = U_facing == 1. ? -up : cross(right, toEye);
  }
  vec2 offset = (uv - U_anchor) * size / scale;
  if (U_hasRotation > 0.) {
    float angle = mod(a_rotation + 3.14159265, 6.28318531) - 3.14159265, c = cos(angle), s = sin(angle);
    offset = mat2(c, s, -s, c) * offset;
  }
  return center + offset.x * right + offset.y * down;
}
`,me=`${ue}
in vec3 place;
in vec4 ink, mapping;
vec3 center;

vec3 corner() {
  readFrame(int(mapping.z));
  spot = mix(edges.xy, edges.zw, mapping.xy);
  level = mapping.w;
  color = ink;
  center = place;
  return place;
}
`,de=`${he("in")}
uniform sampler2D sheet, backdrop;

vec4 texel() {
  if (U_textured == 0.) return vec4(1);
  vec2 size = U_pictureSize * U_resolution, p = spot * size, inside = vec2(1);
  if (U_nearest > 0.) p = floor(p) + .5;
  if (U_hosted > 0.) {
    vec2 framed = clamp(p, floor(edges.xy * size + .02) + .5, ceil(edges.zw * size - .02) - .5);
    p = clamp(framed, U_trim.xy * size + .5, U_trim.zw * size - .5);
    inside = max(1. - abs(framed - p), 0.);
  } else {
    float k = exp2(level);
    p = k * clamp(p / k, floor(edges.xy * size / k + .02) + .5, ceil(edges.zw * size / k - .02) - .5);
  }
  vec4 t = textureLod(sheet, mat2(U_toTexture) * (p / size) + U_textureOrigin, level);
  if (U_straight > 0.) t.rgb *= t.a;
  return t * inside.x * inside.y;
}

vec4 limit(vec4 s) {
  if (U_isLight > 0.) s.a = min(max(max(s.r, s.g), max(s.b, s.a)), 1.);
  return vec4(min(s.rgb, s.a), s.a);
}

vec4 overlay(vec4 s) {
  vec4 d = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
  vec3 light = s.a * d.a - 2. * (s.a - s.rgb) * (d.a - d.rgb);
  return vec4(mix(light, 2. * s.rgb * d.rgb, step(2. * d.rgb, vec3(d.a))) + s.rgb * (1. - d.a), s.a);
}
`;var L=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var p={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},C=class extends L{#e=new Float64Array(9);cut(e,r,o){let{floats:i,words:n,at:s,length:a}=e;this.reset(2*a*p.size);for(let l=0,c=1;l<a;l=c++){for(;c<a&&n[s.joined+c];)c++;i[s.along+l]<=i[s.along+c-1]?this.#t(e,r,o,l,c,1):this.#t(e,r,o,c-1,l-1,-1)}}#t(e,r,o,i,n,s){let a=e.at.frame?e.words[e.at.frame+i]:e.firstFrame,l=this.#e,c=i;for(let h=i+s;h!==n;h+=s){if(!this.#r(e,r,c,h))continue;let f=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(c===i||f<-.5)c!==i&&this.#o(e,r,o,a,c,0,1),this.#o(e,r,o,a,c,3,0);else{for(let u=0;u<3;u++)l[6+u]=(l[u]+l[3+u])/(1+f);this.#o(e,r,o,a,c,6,1)}for(let u=0;u<3;u++)l[u]=l[3+u];c=h}c!==i&&this.#o(e,r,o,a,c,0,1)}#r({floats:e,at:r},o,i,n){let s=e[r.x+i],a=e[r.y+i],l=r.z&&e[r.z+i],c=e[r.x+n]-s,h=e[r.y+n]-a,f=r.z&&e[r.z+n]-l,u=o.flat?0:o.eye[0]-s,m=o.flat?0:o.eye[1]-a,v=o.flat?-1:o.eye[2]-l,A=m*f-v*h,_=v*c-u*f,E=u*h-m*c,x=Math.sqrt(A*A+_*_+E*E);return this.#e[3]=A/x,this.#e[4]=_/x,this.#e[5]=E/x,x/Math.sqrt(u*u+m*m+v*v)*o.pixels(s,a,l)>=.01}#o(e,r,o,i,n,s,a){let{floats:l,words:c,at:h,material:f}=e,{data:u,length:m}=this;u[m]=l[h.x+n],u[m+1]=l[h.y+n],u[m+2]=h.z&&l[h.z+n];let v=r.pixels(u[m],u[m+1],u[m+2]),A=f.native?J(f.sheet,i,o):1,_=Math.abs(l[h.width+n])*A*v,E=Math.max(_,1);for(let b=0;b<3;b++){let g=this.#e[s+b]*E/v/2;u[m+p.bottom+b]=u[m+b]+g,u[m+b]-=g}let x=c[h.color+n]|0;for(let b=0;b<4;b++)u[m+p.color+b]=(x>>8*b&255)/255*Math.min(_,1);u[m+p.u]=1-l[h.along+n],u[m+p.pixels]=E,u[m+p.frame]=i,u[m+p.joined]=a,this.length+=p.size}};var ge={cube:{points:[0,1,2,3,4,5,6,7].map(t=>[(t&1)-.5,(t>>1&1)-.5,(t>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},W=[],q=[],k=new Float64Array(9),y=new Float64Array(24),pe=new Float64Array(4);function xe(t,e,r){let{floats:o,words:i,at:n}=t,{eye:s}=e;if(e.flat)return;let a=0;for(let c=0;c<t.length;c++){let h=o[n.x+c],f=o[n.y+c],u=o[n.z+c];q[c]=(h-s[0])**2+(f-s[1])**2+(u-s[2])**2,Math.abs(o[n.width+c])*e.pixels(h,f,u)>=.5&&(W[a++]=c)}W.length=a,W.sort((c,h)=>q[h]-q[c]);let l=ge[t.material.mesh??"cube"];for(let c of W){let h=Math.abs(o[n.width+c]);V(k,o[n.turnX+c],o[n.turnY+c],o[n.turnZ+c],o[n.turnW+c]);for(let f=0;f<l.points.length;f++){let u=l.points[f];for(let m=0;m<3;m++){let v=o[(m===0?n.x:m===1?n.y:n.z)+c];y[3*f+m]=v+h*(u[0]*k[m]+u[1]*k[3+m]+u[2]*k[6+m])}}for(let f of l.faces)Se(f,s,i[n.color+c]|0)&&r(f,y,pe)}}function Se(t,e,r){let o=3*t[0],i=3*t[1],n=3*t[2],s=0,a=0,l=0;for(let h=0;h<3;h++){let f=(h+1)%3,u=(h+2)%3,m=(y[i+f]-y[o+f])*(y[n+u]-y[o+u])-(y[i+u]-y[o+u])*(y[n+f]-y[o+f]);s+=m*(e[h]-y[o+h]),a+=m*Le[h],l+=m*m}let c=.65+.35*a/Math.sqrt(l);for(let h=0;h<4;h++)pe[h]=(r>>8*h&255)/255*(h<3?c:1);return s>0}var Le=[2/7,6/7,3/7];var w=[["place",3,0],["ink",4,3],["mapping",4,7]],T=11,U=new C,O=class extends L{get count(){return this.length/T}ribbons(e,r,o){U.cut(e,r,o);let{data:i}=U,n=D(e.material);this.reset(U.length/p.size*6*T);let s=0,a=0;for(let l=0;l<U.length;l+=p.size){if(i[l+p.joined]){let c=Math.max(i[l+p.pixels],i[l-p.size+p.pixels]),h=ee(e.material.sheet,i[l+p.frame],o)/c,f=te(h,e.view.detail,n),u=be(r,s,a,l+p.top);if(u&&(this.#e(s,a,l,0,f),s=l),be(r,s,a,l+p.bottom))this.#e(s,a,l,1,f);else{if(u)continue;s=l}}else s=l;a=l}}meshes(e,r){this.reset(e.length*18*T),xe(e,r,this.#r)}lines(e){let r=this.reset(e.length*2*T);for(let{from:o,to:i,color:n}of e){let[s,a,l,c]=[1,3,5,7].map(h=>Number.parseInt(n.slice(h,h+2),16)/255);for(let{x:h,y:f,z:u}of[o,i])r.set([h,f,u,s*c,a*c,l*c,c,0,0,0,0],this.length),this.length+=T}}#e(e,r,o,i,n){this.#t(e,0,n),this.#t(r,1,n),this.#t(o,i,n)}#t(e,r,o){let{data:i,length:n}=this,s=U.data;for(let a=0;a<3;a++)i[n+a]=s[e+r*p.bottom+a];for(let a=0;a<4;a++)i[n+3+a]=s[e+p.color+a];i[n+7]=s[e+p.u],i[n+8]=r,i[n+9]=s[e+p.frame],i[n+10]=o,this.length+=T}#r=(e,r,o)=>{for(let i=0;i<3*(e.length-2);i++){let n=e[i%3&&i%3+Math.floor(i/3)];for(let s=0;s<3;s++)this.data[this.length+s]=r[3*n+s];this.data.set(o,this.length+3),this.length+=T}}};function be(t,e,r,o){let{data:i}=U,n=0;for(let s=t.flat?2:0;s<3;s++){let a=(s+1)%3,l=(s+2)%3,c=(i[r+p.bottom+a]-i[e+a])*(i[o+l]-i[e+l])-(i[r+p.bottom+l]-i[e+l])*(i[o+a]-i[e+a]);n+=c*(t.flat?1:i[e+s]-t.eye[s])}return n>0}function B(t,e,r){let o=[[t.UNPACK_ALIGNMENT,4],[t.UNPACK_COLORSPACE_CONVERSION_WEBGL,t.BROWSER_DEFAULT_WEBGL],[t.UNPACK_FLIP_Y_WEBGL,0],[t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,0],[t.UNPACK_ROW_LENGTH,0],[t.UNPACK_SKIP_PIXELS,0],[t.UNPACK_SKIP_ROWS,0]].map(([s,a])=>({name:s,value:a,hosts:t.getParameter(s)})),i=t.getParameter(t.PIXEL_UNPACK_BUFFER_BINDING),n=t.createTexture();try{for(let{name:s,value:a}of o)t.pixelStorei(s,a);return t.bindBuffer(t.PIXEL_UNPACK_BUFFER,null),t.bindTexture(t.TEXTURE_2D,n),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MIN_FILTER,e),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MAG_FILTER,e===t.NEAREST?e:t.LINEAR),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_S,t.CLAMP_TO_EDGE),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_T,t.CLAMP_TO_EDGE),r(),n}catch(s){throw t.deleteTexture(n),s}finally{for(let{name:s,hosts:a}of o)t.pixelStorei(s,a);t.bindBuffer(t.PIXEL_UNPACK_BUFFER,i)}}function ve(t,e){let r=ce(e),o=B(t,t.NEAREST,()=>t.texImage2D(t.TEXTURE_2D,0,t.RGBA32F,r.width,r.height,0,t.RGBA,t.FLOAT,r.data)),i=le(e);if(!i.length)return{frames:o,source:null};let n=B(t,t.LINEAR_MIPMAP_NEAREST,()=>{t.texStorage2D(t.TEXTURE_2D,i.length,t.RGBA8,i[0].width,i[0].height);for(let[s,{width:a,height:l,data:c}]of i.entries())t.texSubImage2D(t.TEXTURE_2D,s,0,0,a,l,t.RGBA,t.UNSIGNED_BYTE,c)});return{frames:o,source:{texture:n,placement:I(i[0])}}}function ye(t,e){return B(t,t.LINEAR,()=>{t.pixelStorei(t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),t.texImage2D(t.TEXTURE_2D,0,t.RGBA8,t.RGBA,t.UNSIGNED_BYTE,e)})}function K(t){return!t.getParameter(t.DRAW_FRAMEBUFFER_BINDING)&&!t.getContextAttributes()?.alpha}var X=class{#e;#t=null;#r=null;#o="";constructor(e){this.#e=e}capture(){let e=this.#e,[r,o,i,n]=e.getParameter(e.VIEWPORT),[s,a]=[Math.max(r+i,1),Math.max(o+n,1)],l=e.getParameter(e.DRAW_FRAMEBUFFER_BINDING),c=e.getParameter(e.READ_FRAMEBUFFER_BINDING),h=K(e)?e.RGB8:e.RGBA8,f=`${s} ${a} ${h}`;f!==this.#o&&(e.deleteTexture(this.#t),this.#t=B(e,e.NEAREST,()=>e.texStorage2D(e.TEXTURE_2D,1,h,s,a)),this.#o=f),e.bindTexture(e.TEXTURE_2D,this.#t),e.bindFramebuffer(e.READ_FRAMEBUFFER,l),l?(this.#r??=e.createFramebuffer(),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,this.#r),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,this.#t,0),e.blitFramebuffer(0,0,s,a,0,0,s,a,e.COLOR_BUFFER_BIT,e.NEAREST),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,l)):e.copyTexSubImage2D(e.TEXTURE_2D,0,0,0,0,0,s,a),e.bindFramebuffer(e.READ_FRAMEBUFFER,c)}dispose(){this.#e.deleteTexture(this.#t),this.#e.deleteFramebuffer(this.#r)}};var N=["sheet","frames","backdrop"],Ue=`#version 300 es
precision highp float;
precision highp int;
`,Fe="void main() { gl_Position = toClip(corner()); }",Pe=`out vec4 result;
void main() {
  result = limit(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`,z=class{#e;#t;#r;#o;constructor(e,r,o,i){let n=e.createProgram(),s=[r+Fe,de+Pe].map((a,l)=>{let c=e.createShader(l?e.FRAGMENT_SHADER:e.VERTEX_SHADER);return c&&(e.shaderSource(c,Ue+a),e.compileShader(c),e.attachShader(n,c)),c});for(let[a,l]of o.entries())e.bindAttribLocation(n,a,l);if(e.linkProgram(n),!e.getProgramParameter(n,e.LINK_STATUS)&&!e.isContextLost()){let a=s.map(l=>l&&e.getShaderInfoLog(l));throw new Error(`mote: the shaders did not compile: ${e.getProgramInfoLog(n)}${a.join("")}`)}for(let a of s)e.deleteShader(a);this.#e=e,this.#t=n,this.#r=e.createVertexArray(),this.#o=e.getUniformLocation(n,"values"),this.use();for(let[a,l]of N.entries())e.uniform1i(e.getUniformLocation(n,l),a);for(let a=0;a<o.length;a++)e.enableVertexAttribArray(a),e.vertexAttribDivisor(a,i)}use(e){this.#e.useProgram(this.#t),this.#e.bindVertexArray(this.#r),e&&this.#e.uniform4fv(this.#o,e)}dispose(){this.#e.deleteProgram(this.#t),this.#e.deleteVertexArray(this.#r)}};var $={zero:0,one:1,"src-color":768,"one-minus-src-color":769,"src-alpha":770,"one-minus-src-alpha":771,"dst-alpha":772,"one-minus-dst-alpha":773,"dst-color":774,"one-minus-dst-color":775},H=class{uniforms=new M;#e;#t=new G;#r=new O;#o=new Map;#i;#a;#s;#n;constructor(e){this.#e=e,this.#i=e.createBuffer(),this.#a=new X(e)}draw(e,r){for(let o of this.#o.keys())o.disposed&&this.#u(o);this.#l(r);for(let o of e){let{material:i}=o;if(o.length){if(this.#h(o.view,i,r),i.sheet){let n=this.#d(i.sheet,r);if(!n)continue;this.uniforms.setSheet(o,n.placement),i.kind==="ribbons"&&this.#r.ribbons(o,this.#t,n.placement)}else this.#r.meshes(o,this.#t);i.kind==="sprites"?this.#p(o):this.#f(),this.#x(o)}}}drawLines(e,r){let o=this.#e;this.#l(r),o.blendFunc(o.ONE,o.ONE_MINUS_SRC_ALPHA);for(let i of new Set(e.map(n=>n.view)))this.#h(i,null,r),this.#r.lines(e.filter(n=>n.view===i)),this.#f(),o.drawArrays(o.LINES,0,this.#r.count)}dispose(){for(let e of this.#o.keys())this.#u(e);this.#e.deleteBuffer(this.#i),this.#a.dispose(),this.#s?.dispose(),this.#n?.dispose()}#l(e){let r=this.#e;r.enable(r.BLEND),r.disable(r.CULL_FACE),r.blendEquation(r.FUNC_ADD),r.bindBuffer(r.ARRAY_BUFFER,this.#i);for(let o=0;o<N.length;o++)this.#c(o,null),r.bindSampler(o,null);this.uniforms.setTarget(e.width,e.height,e.ySign),this.uniforms.set("snap",e.snap)}#h(e,r,o){let i=this.#e;this.#t.set(e,o.transform,o.width,o.height),this.uniforms.setLens(this.#t),this.uniforms.setPaint(r),o.depthTest&&!e.flat?(i.enable(i.DEPTH_TEST),i.depthMask(r?.kind==="meshes")):i.disable(i.DEPTH_TEST)}#c(e,r){this.#e.activeTexture(this.#e.TEXTURE0+e),this.#e.bindTexture(this.#e.TEXTURE_2D,r)}#d(e,r){this.#e.activeTexture(this.#e.TEXTURE0);let o=this.#o.get(e)??ve(this.#e,e);this.#o.set(e,o);let i=o.source??r.source(e.name);return this.#c(0,i?.texture??null),this.#c(1,o.frames),i}#u(e){let{frames:r,source:o}=this.#o.get(e);this.#e.deleteTexture(r),this.#e.deleteTexture(o?.texture??null),this.#o.delete(e)}#p({at:e,words:r,length:o}){let i=this.#e;this.#s??=new z(i,fe,R.map(s=>`a_${s}`),1),this.#s.use(this.uniforms.values);let n=0;for(let s of R)e[s]&&(n+=4*o);i.bufferData(i.ARRAY_BUFFER,n,i.STREAM_DRAW);for(let s=0,a=0;s<R.length;s++){let l=e[R[s]];l&&i.bufferSubData(i.ARRAY_BUFFER,4*o*a++,r,l,o)}}#f(){let e=this.#e,{data:r,length:o}=this.#r;this.#n??=new z(e,me,w.map(([i])=>i),0),this.#n.use(this.uniforms.values),o&&e.bufferData(e.ARRAY_BUFFER,r,e.STREAM_DRAW,0,o);for(let i=0;i<w.length;i++)e.vertexAttribPointer(i,w[i][1],e.FLOAT,!1,4*T,4*w[i][2])}#x(e){let r=this.#e,{material:o}=e,{source:i,destination:n}=ne(o),s=o.kind==="sprites"?e.length:this.#r.count/3,a=o.factors?null:o.blend,l=a==="overlay"||a==="multiply"&&!K(r),c=l?Math.ceil(s/ae):s;r.blendFunc($[i],$[n]);for(let h=0;h<s;h+=c)a==="overlay"?(r.activeTexture(r.TEXTURE2),this.#a.capture()):l&&(r.blendFuncSeparate($[i],$[n],r.ZERO,r.ONE),this.#m(e,h,Math.min(c,s-h)),r.blendFunc(r.ONE_MINUS_DST_ALPHA,r.ONE)),this.#m(e,h,Math.min(c,s-h))}#m({material:e,at:r,length:o},i,n){let s=this.#e;if(e.kind!=="sprites"){s.drawArrays(s.TRIANGLES,3*i,3*n);return}for(let a=0,l=0;a<R.length;a++){let c=r[R[a]]&&4*(o*l+++i);Y(R[a])?s.vertexAttribIPointer(a,1,s.UNSIGNED_INT,0,c):s.vertexAttribPointer(a,1,s.FLOAT,!1,0,c)}s.drawArraysInstanced(s.TRIANGLE_STRIP,0,4,n)}};function _e(t){let[e,r,o,i,n,s,a,...l]=[t.CURRENT_PROGRAM,t.VERTEX_ARRAY_BINDING,t.ARRAY_BUFFER_BINDING,t.ACTIVE_TEXTURE,t.DEPTH_WRITEMASK,t.BLEND_EQUATION_RGB,t.BLEND_EQUATION_ALPHA,t.BLEND_SRC_RGB,t.BLEND_DST_RGB,t.BLEND_SRC_ALPHA,t.BLEND_DST_ALPHA].map(f=>t.getParameter(f)),c=[t.BLEND,t.CULL_FACE,t.DEPTH_TEST].map(f=>({name:f,on:t.isEnabled(f)})),h=N.map((f,u)=>(t.activeTexture(t.TEXTURE0+u),{texture:t.getParameter(t.TEXTURE_BINDING_2D),sampler:t.getParameter(t.SAMPLER_BINDING)}));return()=>{for(let[f,{texture:u,sampler:m}]of h.entries())t.activeTexture(t.TEXTURE0+f),t.bindTexture(t.TEXTURE_2D,u),t.bindSampler(f,m);for(let{name:f,on:u}of c)t[u?"enable":"disable"](f);t.activeTexture(i),t.useProgram(e),t.bindVertexArray(r),t.bindBuffer(t.ARRAY_BUFFER,o),t.depthMask(n),t.blendEquationSeparate(s,a),t.blendFuncSeparate(l[0],l[1],l[2],l[3])}}var Ee=class{sprites;snap;pixelRatio;depthTest;restoreState;#e;#t=new Map;#r=null;#o=!1;constructor(e,r={}){if(!e?.texStorage2D)throw new Error('mote: WebGLRenderer needs a context from getContext("webgl2")');this.#e=e,this.sprites=r.sprites??{},this.snap=r.snap??!1,this.pixelRatio=r.pixelRatio??1,this.depthTest=r.depthTest??!1,this.restoreState=r.restoreState??!0,e.canvas.addEventListener("webglcontextlost",this.#n)}draw(e){this.#i((r,o)=>r.draw(e,o))}drawLines(e){this.#i((r,o)=>r.drawLines(e,o))}dispose(){this.#e.canvas.removeEventListener("webglcontextlost",this.#n),this.#r?.dispose();for(let{texture:e}of this.#t.values())this.#e.deleteTexture(e);this.#s(),this.#o=!0}#i(e){let r=this.#e;if(this.#o||r.isContextLost())return;let[,,o,i]=r.getParameter(r.VIEWPORT),n=this.restoreState?_e(r):null,s;try{this.#r??=new H(r),e(this.#r,{width:o,height:i,ySign:-1,transform:{a:this.pixelRatio,b:0,c:0,d:this.pixelRatio,e:0,f:0},snap:this.snap,depthTest:this.depthTest,source:a=>{let l=Z(this.sprites,a);return l?this.#a(a,l):(s??=a,null)}})}finally{n?.()}if(s)throw Q(s)}#a(e,r){let o=this.#t.get(e);if(o?.picture===r)return o;let i=j(r);if(!i.width||!i.height)return null;let n={picture:r,texture:ye(this.#e,r),placement:I(i)};return this.#e.deleteTexture(o?.texture??null),this.#t.set(e,n),n}#s(){this.#r=null,this.#t.clear()}#n=e=>{e.preventDefault(),this.#s()}};export{Ee as WebGLRenderer};
