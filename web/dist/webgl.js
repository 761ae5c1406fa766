function j(t){return"naturalWidth"in t?{width:t.naturalWidth,height:t.naturalHeight}:t}function Z(t,e){return Object.hasOwn(t,e)?t[e]:void 0}function Q(t){return new Error(`mote: an effect uses the sprite ${JSON.stringify(t)}, which is not in the renderer's sprites`)}function J(t,e,r){let o=t.frames[e];return o.width||(o.u1-o.u0)*(t.inPixels?1:r.width)}function ee(t,e,r){let o=t.frames[e];return o.height||(o.v1-o.v0)*(t.inPixels?1:r.height)}function N(t){return t.sheet?.name||t.filter==="nearest"?0:4}function te(t,e,r){return Math.min(Math.max(31-Math.clz32(Math.min(t,64)*Math.SQRT2),e),r)}function re(t){return!t.factors&&(t.blend==="add"||t.blend==="screen")}function I({width:t,height:e}){return{width:t,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var Re={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,hasHeight:1,hasRotation:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isLight:1,hosted:1,textured:1,inPixels:1,overlay:1},d={},oe="",S=0;for(let[t,e]of Object.entries(Re))d[t]=S,oe+=`#define U_${t} (values[${S>>2}].${"xyzw".slice(S%4,S%4+e)})
`,S+=e;var ie=Math.ceil(S/4),ne=`uniform vec4 values[${ie}];
${oe}`,Te=["camera","axis","plane"],D=class{values=new Float32Array(4*ie);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,r){typeof r=="object"?this.values.set(r,d[e]):this.values[d[e]]=+r}setLens(e){let{values:r}=this;r.set(e.matrix,d.toPixelsX),r.set(e.eye,d.eye);for(let o=0;o<3;o++)r[d.right+o]=e.axes[o],r[d.back+o]=e.axes[6+o];r[d.focal]=e.focal,r[d.near]=e.near,r[d.isFlat]=+e.flat}setTarget(e,r,o){let{values:i}=this;i[d.toClip]=2/e,i[d.toClip+1]=2*o/r,i[d.toClip+2]=-1,i[d.toClip+3]=-o}setPaint(e){let{values:r}=this;r[d.textured]=+!!e?.sheet,r[d.brightness]=Math.min(e?.brightness??1,65504),r[d.isLight]=+!!(e&&re(e)),r[d.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:r,at:o,firstFrame:i},s){let{values:n}=this,a=e.sheet;n.set(e.anchor,d.anchor),n[d.native]=+e.native,n[d.facing]=o.turnX&&Te.indexOf(e.facing),n[d.nearest]=+(e.filter==="nearest"),n[d.hasHeight]=Math.sign(o.height),n[d.hasRotation]=Math.sign(o.rotation),n[d.firstFrame]=o.frame?-1:i,n[d.levels]=r.detail,n[d.levels+1]=N(e),n[d.hosted]=+!!a.name,n[d.inPixels]=+a.inPixels,n[d.pictureSize]=s.width,n[d.pictureSize+1]=s.height,n[d.resolution]=s.resolution,n[d.straight]=+s.straight,n.set(s.trim,d.trim),n.set(s.matrix,d.toTexture)}};var F=(t,e)=>({source:t,destination:e}),Ae={normal:F("one","one-minus-src-alpha"),add:F("one","one"),screen:F("one","one-minus-src-color"),multiply:F("dst-color","one-minus-src-alpha"),overlay:F("one","one-minus-src-alpha")};function se(t){return t.factors??Ae[t.blend]}var ae=16;var G=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,r,o,i){let{matrix:s,eye:n,axes:a}=this,l=Math.sqrt(Math.abs(r.a*r.d-r.b*r.c));if(s.fill(0),this.flat=e.flat,e.flat){let c=e.matrix;s[0]=c[0],s[1]=c[1],s[4]=c[2],s[5]=c[3],s[12]=c[4],s[13]=c[5],s[15]=1,this.focal=Math.sqrt(c[0]*c[0]+c[1]*c[1])*l}else{let{camera:c}=e,{near:h,far:f,orientation:u}=c,m=c.width>0&&c.height>0,v=(m?c.width:o/l)/2,A=(m?c.height:i/l)/2,_=A/Math.tan(c.fov*Math.PI/360),E=f?(f+h)/(f-h):1;n[0]=c.x,n[1]=c.y,n[2]=c.z,V(a,u.x,u.y,u.z,u.w);for(let x=0;x<3;x++){let b=-a[6+x];s[4*x]=v*b+_*a[x],s[4*x+1]=A*b-_*a[3+x],s[4*x+2]=E*b,s[4*x+3]=b;for(let g=0;g<4;g++)s[12+g]-=s[4*x+g]*n[x]}s[14]-=h*(E+1),this.focal=_*l,this.near=h,this.far=f||1/0}for(let c=0;c<16;c+=4){let h=s[c];s[c]=r.a*h+r.c*s[c+1]+r.e*s[c+3],s[c+1]=r.b*h+r.d*s[c+1]+r.f*s[c+3]}}depth(e,r,o){let{eye:i,axes:s}=this;return(i[0]-e)*s[6]+(i[1]-r)*s[7]+(i[2]-o)*s[8]}pixels(e,r,o){return this.flat?this.focal:this.focal/Math.max(this.depth(e,r,o),this.near)}project(e,r,o,i,s){let n=this.matrix,a=n[3]*e+n[7]*r+n[11]*o+n[15];return i[s]=(n[0]*e+n[4]*r+n[8]*o+n[12])/a,i[s+1]=(n[1]*e+n[5]*r+n[9]*o+n[13])/a,this.flat||a>=this.near&&a<=this.far}};function V(t,e,r,o,i){t[0]=1-2*(r*r+o*o),t[1]=2*(e*r+o*i),t[2]=2*(e*o-r*i),t[3]=2*(e*r-o*i),t[4]=1-2*(e*e+o*o),t[5]=2*(r*o+e*i),t[6]=2*(e*o+r*i),t[7]=2*(r*o-e*i),t[8]=1-2*(e*e+r*r)}var R=["x","y","z","width","height","rotation","turnX","turnY","turnZ","turnW","color","frame"];function Y(t){return t==="color"||t==="frame"}var P=256;function ce(t){let e=Math.ceil(2*t.frames.length/P),r=new Float32Array(4*P*e);for(let[o,i]of t.frames.entries())r.set([i.u0,i.v0,i.u1,i.v1,i.width,i.height],8*o);return{width:P,height:e,data:r}}function le(t){return[...new Set(Array.from({length:5},(r,o)=>t.image(o)))].filter(r=>r!==null)}var he=t=>`${ne}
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
`;var L=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var p={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},C=class extends L{#e=new Float64Array(9);cut(e,r,o){let{floats:i,words:s,at:n,length:a}=e;this.reset(2*a*p.size);for(let l=0,c=1;l<a;l=c++){for(;c<a&&s[n.joined+c];)c++;i[n.along+l]<=i[n.along+c-1]?this.#t(e,r,o,l,c,1):this.#t(e,r,o,c-1,l-1,-1)}}#t(e,r,o,i,s,n){let a=e.at.frame?e.words[e.at.frame+i]:e.firstFrame,l=this.#e,c=i;for(let h=i+n;h!==s;h+=n){if(!this.#r(e,r,c,h))continue;let f=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(c===i||f<-.5)c!==i&&this.#o(e,r,o,a,c,0,1),this.#o(e,r,o,a,c,3,0);else{for(let u=0;u<3;u++)l[6+u]=(l[u]+l[3+u])/(1+f);this.#o(e,r,o,a,c,6,1)}for(let u=0;u<3;u++)l[u]=l[3+u];c=h}c!==i&&this.#o(e,r,o,a,c,0,1)}#r({floats:e,at:r},o,i,s){let n=e[r.x+i],a=e[r.y+i],l=r.z&&e[r.z+i],c=e[r.x+s]-n,h=e[r.y+s]-a,f=r.z&&e[r.z+s]-l,u=o.flat?0:o.eye[0]-n,m=o.flat?0:o.eye[1]-a,v=o.flat?-1:o.eye[2]-l,A=m*f-v*h,_=v*c-u*f,E=u*h-m*c,x=Math.sqrt(A*A+_*_+E*E);return this.#e[3]=A/x,this.#e[4]=_/x,this.#e[5]=E/x,x/Math.sqrt(u*u+m*m+v*v)*o.pixels(n,a,l)>=.01}#o(e,r,o,i,s,n,a){let{floats:l,words:c,at:h,material:f}=e,{data:u,length:m}=this;u[m]=l[h.x+s],u[m+1]=l[h.y+s],u[m+2]=h.z&&l[h.z+s];let v=r.pixels(u[m],u[m+1],u[m+2]),A=f.native?J(f.sheet,i,o):1,_=Math.abs(l[h.width+s])*A*v,E=Math.max(_,1);for(let b=0;b<3;b++){let g=this.#e[n+b]*E/v/2;u[m+p.bottom+b]=u[m+b]+g,u[m+b]-=g}let x=c[h.color+s]|0;for(let b=0;b<4;b++)u[m+p.color+b]=(x>>8*b&255)/255*Math.min(_,1);u[m+p.u]=1-l[h.along+s],u[m+p.pixels]=E,u[m+p.frame]=i,u[m+p.joined]=a,this.length+=p.size}};var ge={cube:{points:[0,1,2,3,4,5,6,7].map(t=>[(t&1)-.5,(t>>1&1)-.5,(t>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},W=[],q=[],k=new Float64Array(9),y=new Float64Array(24),pe=new Float64Array(4);function xe(t,e,r){let{floats:o,words:i,at:s}=t,{eye:n}=e;if(e.flat)return;let a=0;for(let c=0;c<t.length;c++){let h=o[s.x+c],f=o[s.y+c],u=o[s.z+c];q[c]=(h-n[0])**2+(f-n[1])**2+(u-n[2])**2,Math.abs(o[s.width+c])*e.pixels(h,f,u)>=.5&&(W[a++]=c)}W.length=a,W.sort((c,h)=>q[h]-q[c]);let l=ge[t.material.mesh??"cube"];for(let c of W){let h=Math.abs(o[s.width+c]);V(k,o[s.turnX+c],o[s.turnY+c],o[s.turnZ+c],o[s.turnW+c]);for(let f=0;f<l.points.length;f++){let u=l.points[f];for(let m=0;m<3;m++){let v=o[(m===0?s.x:m===1?s.y:s.z)+c];y[3*f+m]=v+h*(u[0]*k[m]+u[1]*k[3+m]+u[2]*k[6+m])}}for(let f of l.faces)Se(f,n,i[s.color+c]|0)&&r(f,y,pe)}}function Se(t,e,r){let o=3*t[0],i=3*t[1],s=3*t[2],n=0,a=0,l=0;for(let h=0;h<3;h++){let f=(h+1)%3,u=(h+2)%3,m=(y[i+f]-y[o+f])*(y[s+u]-y[o+u])-(y[i+u]-y[o+u])*(y[s+f]-y[o+f]);n+=m*(e[h]-y[o+h]),a+=m*Le[h],l+=m*m}let c=.65+.35*a/Math.sqrt(l);for(let h=0;h<4;h++)pe[h]=(r>>8*h&255)/255*(h<3?c:1);return n>0}var Le=[2/7,6/7,3/7];var w=[["place",3,0],["ink",4,3],["mapping",4,7]],T=11,U=new C,O=class extends L{get count(){return this.length/T}ribbons(e,r,o){U.cut(e,r,o);let{data:i}=U,s=N(e.material);this.reset(U.length/p.size*6*T);let n=0,a=0;for(let l=0;l<U.length;l+=p.size){if(i[l+p.joined]){let c=Math.max(i[l+p.pixels],i[l-p.size+p.pixels]),h=ee(e.material.sheet,i[l+p.frame],o)/c,f=te(h,e.view.detail,s),u=be(r,n,a,l+p.top);if(u&&(this.#e(n,a,l,0,f),n=l),be(r,n,a,l+p.bottom))this.#e(n,a,l,1,f);else{if(u)continue;n=l}}else n=l;a=l}}meshes(e,r){this.reset(e.length*18*T),xe(e,r,this.#r)}lines(e){let r=this.reset(e.length*2*T);for(let{from:o,to:i,color:s}of e){let[n,a,l,c]=[1,3,5,7].map(h=>Number.parseInt(s.slice(h,h+2),16)/255);for(let{x:h,y:f,z:u}of[o,i])r.set([h,f,u,n*c,a*c,l*c,c,0,0,0,0],this.length),this.length+=T}}#e(e,r,o,i,s){this.#t(e,0,s),this.#t(r,1,s),this.#t(o,i,s)}#t(e,r,o){let{data:i,length:s}=this,n=U.data;for(let a=0;a<3;a++)i[s+a]=n[e+r*p.bottom+a];for(let a=0;a<4;a++)i[s+3+a]=n[e+p.color+a];i[s+7]=n[e+p.u],i[s+8]=r,i[s+9]=n[e+p.frame],i[s+10]=o,this.length+=T}#r=(e,r,o)=>{for(let i=0;i<3*(e.length-2);i++){let s=e[i%3&&i%3+Math.floor(i/3)];for(let n=0;n<3;n++)this.data[this.length+n]=r[3*s+n];this.data.set(o,this.length+3),this.length+=T}}};function be(t,e,r,o){let{data:i}=U,s=0;for(let n=t.flat?2:0;n<3;n++){let a=(n+1)%3,l=(n+2)%3,c=(i[r+p.bottom+a]-i[e+a])*(i[o+l]-i[e+l])-(i[r+p.bottom+l]-i[e+l])*(i[o+a]-i[e+a]);s+=c*(t.flat?1:i[e+n]-t.eye[n])}return s>0}function B(t,e,r){let o=[[t.UNPACK_ALIGNMENT,4],[t.UNPACK_COLORSPACE_CONVERSION_WEBGL,t.BROWSER_DEFAULT_WEBGL],[t.UNPACK_FLIP_Y_WEBGL,0],[t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,0],[t.UNPACK_ROW_LENGTH,0],[t.UNPACK_SKIP_PIXELS,0],[t.UNPACK_SKIP_ROWS,0]].map(([n,a])=>({name:n,value:a,hosts:t.getParameter(n)})),i=t.getParameter(t.PIXEL_UNPACK_BUFFER_BINDING),s=t.createTexture();try{for(let{name:n,value:a}of o)t.pixelStorei(n,a);return t.bindBuffer(t.PIXEL_UNPACK_BUFFER,null),t.bindTexture(t.TEXTURE_2D,s),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MIN_FILTER,e),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MAG_FILTER,e===t.NEAREST?e:t.LINEAR),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_S,t.CLAMP_TO_EDGE),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_T,t.CLAMP_TO_EDGE),r(),s}catch(n){throw t.deleteTexture(s),n}finally{for(let{name:n,hosts:a}of o)t.pixelStorei(n,a);t.bindBuffer(t.PIXEL_UNPACK_BUFFER,i)}}function ve(t,e){let r=ce(e),o=B(t,t.NEAREST,()=>t.texImage2D(t.TEXTURE_2D,0,t.RGBA32F,r.width,r.height,0,t.RGBA,t.FLOAT,r.data)),i=le(e);if(!i.length)return{frames:o,source:null};let s=B(t,t.LINEAR_MIPMAP_NEAREST,()=>{t.texStorage2D(t.TEXTURE_2D,i.length,t.RGBA8,i[0].width,i[0].height);for(let[n,{width:a,height:l,data:c}]of i.entries())t.texSubImage2D(t.TEXTURE_2D,n,0,0,a,l,t.RGBA,t.UNSIGNED_BYTE,c)});return{frames:o,source:{texture:s,placement:I(i[0])}}}function ye(t,e){return B(t,t.LINEAR,()=>{t.pixelStorei(t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),t.texImage2D(t.TEXTURE_2D,0,t.RGBA8,t.RGBA,t.UNSIGNED_BYTE,e)})}function K(t){return!t.getParameter(t.DRAW_FRAMEBUFFER_BINDING)&&!t.getContextAttributes()?.alpha}var X=class{#e;#t=null;#r=null;#o="";constructor(e){this.#e=e}capture(){let e=this.#e,[r,o,i,s]=e.getParameter(e.VIEWPORT),[n,a]=[Math.max(r+i,1),Math.max(o+s,1)],l=e.getParameter(e.DRAW_FRAMEBUFFER_BINDING),c=e.getParameter(e.READ_FRAMEBUFFER_BINDING),h=K(e)?e.RGB8:e.RGBA8,f=`${n} ${a} ${h}`;f!==this.#o&&(e.deleteTexture(this.#t),this.#t=B(e,e.NEAREST,()=>e.texStorage2D(e.TEXTURE_2D,1,h,n,a)),this.#o=f),e.bindTexture(e.TEXTURE_2D,this.#t),e.bindFramebuffer(e.READ_FRAMEBUFFER,l),l?(this.#r??=e.createFramebuffer(),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,this.#r),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,this.#t,0),e.blitFramebuffer(0,0,n,a,0,0,n,a,e.COLOR_BUFFER_BIT,e.NEAREST),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,l)):e.copyTexSubImage2D(e.TEXTURE_2D,0,0,0,0,0,n,a),e.bindFramebuffer(e.READ_FRAMEBUFFER,c)}dispose(){this.#e.deleteTexture(this.#t),this.#e.deleteFramebuffer(this.#r)}};var M=["sheet","frames","backdrop"],Ue=`#version 300 es
precision highp float;
precision highp int;
`,Fe="void main() { gl_Position = toClip(corner()); }",Pe=`out vec4 result;
void main() {
  result = limit(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`,z=class{#e;#t;#r;#o;constructor(e,r,o,i){let s=e.createProgram(),n=[r+Fe,de+Pe].map((a,l)=>{let c=e.createShader(l?e.FRAGMENT_SHADER:e.VERTEX_SHADER);return c&&(e.shaderSource(c,Ue+a),e.compileShader(c),e.attachShader(s,c)),c});for(let[a,l]of o.entries())e.bindAttribLocation(s,a,l);if(e.linkProgram(s),!e.getProgramParameter(s,e.LINK_STATUS)&&!e.isContextLost()){let a=n.map(l=>l&&e.getShaderInfoLog(l));throw new Error(`mote: the shaders did not compile: ${e.getProgramInfoLog(s)}${a.join("")}`)}for(let a of n)e.deleteShader(a);this.#e=e,this.#t=s,this.#r=e.createVertexArray(),this.#o=e.getUniformLocation(s,"values"),this.use();for(let[a,l]of M.entries())e.uniform1i(e.getUniformLocation(s,l),a);for(let a=0;a<o.length;a++)e.enableVertexAttribArray(a),e.vertexAttribDivisor(a,i)}use(e){this.#e.useProgram(this.#t),this.#e.bindVertexArray(this.#r),e&&this.#e.uniform4fv(this.#o,e)}dispose(){this.#e.deleteProgram(this.#t),this.#e.deleteVertexArray(this.#r)}};var $={zero:0,one:1,"src-color":768,"one-minus-src-color":769,"src-alpha":770,"one-minus-src-alpha":771,"dst-alpha":772,"one-minus-dst-alpha":773,"dst-color":774,"one-minus-dst-color":775},H=class{uniforms=new D;#e;#t=new G;#r=new O;#o=new Map;#i;#a;#n;#s;constructor(e){this.#e=e,this.#i=e.createBuffer(),this.#a=new X(e)}draw(e,r){for(let o of this.#o.keys())o.disposed&&this.#u(o);this.#l(r);for(let o of e){let{material:i}=o;if(o.length){if(this.#h(o.view,i,r),i.sheet){let s=this.#d(i.sheet,r);if(!s)continue;this.uniforms.setSheet(o,s.placement),i.kind==="ribbons"&&this.#r.ribbons(o,this.#t,s.placement)}else this.#r.meshes(o,this.#t);i.kind==="sprites"?this.#p(o):this.#f(),this.#x(o)}}}drawLines(e,r){let o=this.#e;this.#l(r),o.blendFunc(o.ONE,o.ONE_MINUS_SRC_ALPHA);for(let i of new Set(e.map(s=>s.view)))this.#h(i,null,r),this.#r.lines(e.filter(s=>s.view===i)),this.#f(),o.drawArrays(o.LINES,0,this.#r.count)}dispose(){for(let e of this.#o.keys())this.#u(e);this.#e.deleteBuffer(this.#i),this.#a.dispose(),this.#n?.dispose(),this.#s?.dispose()}#l(e){let r=this.#e;r.enable(r.BLEND),r.disable(r.CULL_FACE),r.blendEquation(r.FUNC_ADD),r.bindBuffer(r.ARRAY_BUFFER,this.#i);for(let o=0;o<M.length;o++)this.#c(o,null),r.bindSampler(o,null);this.uniforms.setTarget(e.width,e.height,e.ySign),this.uniforms.set("snap",e.snap)}#h(e,r,o){let i=this.#e;this.#t.set(e,o.transform,o.width,o.height),this.uniforms.setLens(this.#t),this.uniforms.setPaint(r),o.depthTest&&!e.flat?(i.enable(i.DEPTH_TEST),i.depthMask(r?.kind==="meshes")):i.disable(i.DEPTH_TEST)}#c(e,r){this.#e.activeTexture(this.#e.TEXTURE0+e),this.#e.bindTexture(this.#e.TEXTURE_2D,r)}#d(e,r){this.#e.activeTexture(this.#e.TEXTURE0);let o=this.#o.get(e)??ve(this.#e,e);this.#o.set(e,o);let i=o.source??r.source(e.name);return this.#c(0,i?.texture??null),this.#c(1,o.frames),i}#u(e){let{frames:r,source:o}=this.#o.get(e);this.#e.deleteTexture(r),this.#e.deleteTexture(o?.texture??null),this.#o.delete(e)}#p({at:e,words:r,length:o}){let i=this.#e;this.#n??=new z(i,fe,R.map(n=>`a_${n}`),1),this.#n.use(this.uniforms.values);let s=0;for(let n of R)e[n]&&(s+=4*o);i.bufferData(i.ARRAY_BUFFER,s,i.STREAM_DRAW);for(let n=0,a=0;n<R.length;n++){let l=e[R[n]];l&&i.bufferSubData(i.ARRAY_BUFFER,4*o*a++,r,l,o)}}#f(){let e=this.#e,{data:r,length:o}=this.#r;this.#s??=new z(e,me,w.map(([i])=>i),0),this.#s.use(this.uniforms.values),o&&e.bufferData(e.ARRAY_BUFFER,r,e.STREAM_DRAW,0,o);for(let i=0;i<w.length;i++)e.vertexAttribPointer(i,w[i][1],e.FLOAT,!1,4*T,4*w[i][2])}#x(e){let r=this.#e,{material:o}=e,{source:i,destination:s}=se(o),n=o.kind==="sprites"?e.length:this.#r.count/3,a=o.factors?null:o.blend,l=a==="overlay"||a==="multiply"&&!K(r),c=l?Math.ceil(n/ae):n;r.blendFunc($[i],$[s]);for(let h=0;h<n;h+=c)a==="overlay"?(r.activeTexture(r.TEXTURE2),this.#a.capture()):l&&(r.blendFuncSeparate($[i],$[s],r.ZERO,r.ONE),this.#m(e,h,Math.min(c,n-h)),r.blendFunc(r.ONE_MINUS_DST_ALPHA,r.ONE)),this.#m(e,h,Math.min(c,n-h))}#m({material:e,at:r,length:o},i,s){let n=this.#e;if(e.kind!=="sprites"){n.drawArrays(n.TRIANGLES,3*i,3*s);return}for(let a=0,l=0;a<R.length;a++){let c=r[R[a]]&&4*(o*l+++i);Y(R[a])?n.vertexAttribIPointer(a,1,n.UNSIGNED_INT,0,c):n.vertexAttribPointer(a,1,n.FLOAT,!1,0,c)}n.drawArraysInstanced(n.TRIANGLE_STRIP,0,4,s)}};function _e(t){let[e,r,o,i,s,n,a,...l]=[t.CURRENT_PROGRAM,t.VERTEX_ARRAY_BINDING,t.ARRAY_BUFFER_BINDING,t.ACTIVE_TEXTURE,t.DEPTH_WRITEMASK,t.BLEND_EQUATION_RGB,t.BLEND_EQUATION_ALPHA,t.BLEND_SRC_RGB,t.BLEND_DST_RGB,t.BLEND_SRC_ALPHA,t.BLEND_DST_ALPHA].map(f=>t.getParameter(f)),c=[t.BLEND,t.CULL_FACE,t.DEPTH_TEST].map(f=>({name:f,on:t.isEnabled(f)})),h=M.map((f,u)=>(t.activeTexture(t.TEXTURE0+u),{texture:t.getParameter(t.TEXTURE_BINDING_2D),sampler:t.getParameter(t.SAMPLER_BINDING)}));return()=>{for(let[f,{texture:u,sampler:m}]of h.entries())t.activeTexture(t.TEXTURE0+f),t.bindTexture(t.TEXTURE_2D,u),t.bindSampler(f,m);for(let{name:f,on:u}of c)t[u?"enable":"disable"](f);t.activeTexture(i),t.useProgram(e),t.bindVertexArray(r),t.bindBuffer(t.ARRAY_BUFFER,o),t.depthMask(s),t.blendEquationSeparate(n,a),t.blendFuncSeparate(l[0],l[1],l[2],l[3])}}var Ee=class{sprites;snap;pixelRatio;depthTest;restoreState;#e;#t=new Map;#r=null;#o=!1;constructor(e,r={}){if(!e?.texStorage2D)throw new Error('mote: WebGLRenderer needs a context from getContext("webgl2")');this.#e=e,this.sprites=r.sprites??{},this.snap=r.snap??!1,this.pixelRatio=r.pixelRatio??1,this.depthTest=r.depthTest??!1,this.restoreState=r.restoreState??!0,e.canvas.addEventListener("webglcontextlost",this.#s)}draw(e){this.#i((r,o)=>r.draw(e,o))}drawLines(e){this.#i((r,o)=>r.drawLines(e,o))}dispose(){this.#e.canvas.removeEventListener("webglcontextlost",this.#s),this.#r?.dispose();for(let{texture:e}of this.#t.values())this.#e.deleteTexture(e);this.#n(),this.#o=!0}#i(e){let r=this.#e;if(this.#o||r.isContextLost())return;let[,,o,i]=r.getParameter(r.VIEWPORT),s=this.restoreState?_e(r):null,n;try{this.#r??=new H(r),e(this.#r,{width:o,height:i,ySign:-1,transform:{a:this.pixelRatio,b:0,c:0,d:this.pixelRatio,e:0,f:0},snap:this.snap,depthTest:this.depthTest,source:a=>{let l=Z(this.sprites,a);return l?this.#a(a,l):(n??=a,null)}})}finally{s?.()}if(n)throw Q(n)}#a(e,r){let o=this.#t.get(e);if(o?.picture===r)return o;let i=j(r);if(!i.width||!i.height)return null;let s={picture:r,texture:ye(this.#e,r),placement:I(i)};return this.#e.deleteTexture(o?.texture??null),this.#t.set(e,s),s}#n(){this.#r=null,this.#t.clear()}#s=e=>{e.preventDefault(),this.#n()}};export{Ee as WebGLRenderer};
