import{array as Re,checkOptions as De,flag as j,number as Ge,object as Ce}from"./check.js";function Z(t){return"naturalWidth"in t?{width:t.naturalWidth,height:t.naturalHeight}:t}function Q(t,e){return Object.hasOwn(t,e)?t[e]:void 0}function J(t){return new Error(`mote: an effect uses the sprite ${JSON.stringify(t)}, which is not in the renderer's sprites`)}function ee(t,e,r){let o=t.frames[e];return o.width||(o.u1-o.u0)*(t.inPixels?1:r.width)}function te(t,e,r){let o=t.frames[e];return o.height||(o.v1-o.v0)*(t.inPixels?1:r.height)}function D(t){return t.sheet?.name||t.filter==="nearest"?0:4}function re(t,e,r){return Math.min(Math.max(31-Math.clz32(Math.min(t,64)*Math.SQRT2),e),r)}function oe(t){return!t.factors&&(t.blend==="add"||t.blend==="screen")}var v=[{column:"x",integer:!1},{column:"y",integer:!1},{column:"z",integer:!1},{column:"width",integer:!1},{column:"height",integer:!1},{column:"rotation",integer:!1},{column:"color",integer:!0},{column:"frame",integer:!0},{column:"turnX",integer:!1},{column:"turnY",integer:!1},{column:"turnZ",integer:!1},{column:"turnW",integer:!1}];function C({width:t,height:e}){return{width:t,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var Se={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,columns:1,inPixels:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isAdditive:1,hosted:1,textured:1,overlay:1,noBackdrop:1},d={},H="",g=0;for(let[t,e]of Object.entries(Se))d[t]=g,H+=`#define U_${t} (values[${g>>2}].${"xyzw".slice(g%4,g%4+e)})
`,g+=e;for(let[t,{column:e}]of v.entries())H+=`#define HAS_${e} ((int(U_columns) & ${1<<t}) != 0)
`;var ne=Math.ceil(g/4),ie=`uniform vec4 values[${ne}];
${H}`,ge=["camera","axis","plane"],G=class{values=new Float32Array(4*ne);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,r){typeof r=="object"?this.values.set(r,d[e]):this.values[d[e]]=+r}setProjection(e){let{values:r}=this;r.set(e.matrix,d.toPixelsX),r.set(e.eye,d.eye);for(let o=0;o<3;o++)r[d.right+o]=e.axes[o],r[d.back+o]=e.axes[6+o];r[d.focal]=e.focal,r[d.near]=e.near,r[d.isFlat]=+e.flat}setTarget(e,r,o){let{values:n}=this;n[d.toClip]=2/e,n[d.toClip+1]=2*o/r,n[d.toClip+2]=-1,n[d.toClip+3]=-o}setMaterial(e){let{values:r}=this;r[d.textured]=+!!e?.sheet,r[d.brightness]=Math.min(e?.brightness??1,65504),r[d.isAdditive]=+!!(e&&oe(e)),r[d.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:r,at:o,firstFrame:n},s){let{values:i}=this,a=e.sheet;i.set(e.anchor,d.anchor),i[d.native]=+e.native,i[d.facing]=o.turnX&&ge.indexOf(e.facing),i[d.nearest]=+(e.filter==="nearest"),i[d.columns]=0;for(let l=0;l<v.length;l++)o[v[l].column]&&(i[d.columns]+=1<<l);i[d.firstFrame]=n,i[d.levels]=r.detail,i[d.levels+1]=D(e),i[d.hosted]=+!!a.name,i[d.inPixels]=+a.inPixels,i[d.pictureSize]=s.width,i[d.pictureSize+1]=s.height,i[d.resolution]=s.resolution,i[d.straight]=+s.straight,i.set(s.trim,d.trim),i.set(s.matrix,d.toTexture)}};var P=(t,e)=>({source:t,destination:e}),Pe={normal:P("one","one-minus-src-alpha"),add:P("one","one"),screen:P("one","one-minus-src-color"),multiply:P("dst-color","one-minus-src-alpha"),overlay:P("one","one-minus-src-alpha")},se="WEBGL_multisampled_render_to_texture",ae=P("dst-color","src-color");function ce(t){return t.factors??Pe[t.blend]}var le=16;var I=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,r,o,n){let{matrix:s,eye:i,axes:a}=this,l=Math.sqrt(Math.abs(r.a*r.d-r.b*r.c));if(s.fill(0),this.flat=e.flat,e.flat){let c=e.matrix;s[0]=c[0],s[1]=c[1],s[4]=c[2],s[5]=c[3],s[12]=c[4],s[13]=c[5],s[15]=1,this.focal=Math.sqrt(c[0]*c[0]+c[1]*c[1])*l}else{let{camera:c}=e,{near:u,far:m,orientation:f}=c,h=c.width>0&&c.height>0,y=(h?c.width:o/l)/2,T=(h?c.height:n/l)/2,A=T/Math.tan(c.fov*Math.PI/360),E=m?(m+u)/(m-u):1;i[0]=c.x,i[1]=c.y,i[2]=c.z,Y(a,f.x,f.y,f.z,f.w);for(let x=0;x<3;x++){let b=-a[6+x];s[4*x]=y*b+A*a[x],s[4*x+1]=T*b-A*a[3+x],s[4*x+2]=E*b,s[4*x+3]=b;for(let S=0;S<4;S++)s[12+S]-=s[4*x+S]*i[x]}s[14]-=u*(E+1),this.focal=A*l,this.near=u,this.far=m||1/0}for(let c=0;c<16;c+=4){let u=s[c];s[c]=r.a*u+r.c*s[c+1]+r.e*s[c+3],s[c+1]=r.b*u+r.d*s[c+1]+r.f*s[c+3]}}depth(e,r,o){let{eye:n,axes:s}=this;return(n[0]-e)*s[6]+(n[1]-r)*s[7]+(n[2]-o)*s[8]}pixels(e,r,o){return this.flat?this.focal:this.focal/Math.max(this.depth(e,r,o),this.near)}project(e,r,o,n,s){let i=this.matrix,a=i[3]*e+i[7]*r+i[11]*o+i[15];return n[s]=(i[0]*e+i[4]*r+i[8]*o+i[12])/a,n[s+1]=(i[1]*e+i[5]*r+i[9]*o+i[13])/a,this.flat||a>=this.near&&a<=this.far}};function Y(t,e,r,o,n){t[0]=1-2*(r*r+o*o),t[1]=2*(e*r+o*n),t[2]=2*(e*o-r*n),t[3]=2*(e*r-o*n),t[4]=1-2*(e*e+o*o),t[5]=2*(r*o+e*n),t[6]=2*(e*o+r*n),t[7]=2*(r*o-e*n),t[8]=1-2*(e*e+r*r)}function Fe(t){return t.map(({column:e,integer:r})=>`in ${r?"uint":"float"} a_${e};`).join(`
`)}var w=256;function ue(t){let e=Math.ceil(2*t.frames.length/w),r=new Float32Array(4*w*e);for(let[o,n]of t.frames.entries())r.set([n.u0,n.v0,n.u1,n.v1,n.width,n.height],8*o);return{width:w,height:e,data:r}}function fe(t){return[...new Set(Array.from({length:5},(r,o)=>t.image(o)))].filter(r=>r!==null)}var me=t=>`${ie}
${t} vec2 sheetUV;
${t} vec4 color;
${t} vec4 edges;
${t} float level;
`,he=`${me("out")}
uniform highp sampler2D frames;
vec2 frameSize;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame % ${w}, 2 * frame / ${w});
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
`,de=`${he}
${Fe(v)}
vec3 center;

vec3 rotate(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}

vec3 corner() {
  vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  readFrame(HAS_frame ? int(a_frame) : int(U_firstFrame));
  center = vec3(a_x, a_y, U_isFlat > 0. ? 0. : a_z);
  float scale = U_isFlat > 0. ? U_focal : U_focal / max(dot(U_eye - center, U_back), U_near);

  vec2 size = vec2(a_width, a_height) * (U_native > 0. ? frameSize : vec2(1)) * scale;
  if (!HAS_height) size.y = abs(size.x) * frameSize.y / frameSize.x;
  vec2 fade = min(abs(size), 1.);
  size = sign(size) * max(abs(size), 1.) * step(.5, max(fade.x, fade.y));
  vec2 texels = frameSize / max(abs(size), 1.);
  level = min(max(floor(log2(max(texels.x, texels.y)) + .5), U_levels.x), U_levels.y);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255. * fade.x * fade.y;
  sheetUV = mix(edges.xy, edges.zw, uv);

  vec3 right = vec3(1, 0, 0), down = vec3(0, 1, 0);
  if (U_isFlat > 0.) {
    if (U_snap > 0.) {
      vec2 origin = toPixels(center).xy - U_anchor * size;
      center.xy += inverse(mat2(U_toPixelsX.xy, U_toPixelsY.xy)) * (floor(origin + .5) - origin);
    }
  } else if (U_facing == 2.) {
    right = rotate(right);
    down = rotate(vec3(0, 0, 1));
  } else {
    vec3 toEye = normalize(U_eye - center), up = U_facing == 1. ? vec3(a_turnX, a_turnY, a_turnZ) : U_up;
    right = cross(up, toEye);
    right = dot(right, right) < 1e-12 ? U_right : normalize(right);
    down = U_facing == 1. ? -up : cross(right, toEye);
  }
  vec2 offset = (uv - U_anchor) * size / scale;
  if (HAS_rotation) {
    float angle = mod(a_rotation + 3.14159265, 6.28318531) - 3.14159265, c = cos(angle), s = sin(angle);
    offset = mat2(c, s, -s, c) * offset;
  }
  return center + offset.x * right + offset.y * down;
}
`,pe=`${he}
in vec3 vertexPosition;
in vec4 vertexColor, vertexMapping;
vec3 center;

vec3 corner() {
  readFrame(int(vertexMapping.z));
  sheetUV = mix(edges.xy, edges.zw, vertexMapping.xy);
  level = vertexMapping.w;
  color = vertexColor;
  center = vertexPosition;
  return vertexPosition;
}
`,xe=`${me("in")}
uniform sampler2D sheet, backdrop;

vec4 texel() {
  if (U_textured == 0.) return vec4(1);
  vec2 size = U_pictureSize * U_resolution, p = sheetUV * size, inside = vec2(1);
  if (U_nearest > 0.) p = floor(p) + .5;
  if (U_hosted > 0.) {
    vec2 framed = clamp(p, floor(edges.xy * size + .02) + .5, ceil(edges.zw * size - .02) - .5);
    p = clamp(framed, U_trim.xy * size + .5, U_trim.zw * size - .5);
    inside = max(1. - abs(framed - p), 0.);
  } else {
    float k = exp2(round(level));
    p = k * clamp(p / k, floor(edges.xy * size / k + .02) + .5, ceil(edges.zw * size / k - .02) - .5);
  }
  vec4 t = textureLod(sheet, mat2(U_toTexture) * (p / size) + U_textureOrigin, round(level));
  if (U_straight > 0.) t.rgb *= t.a;
  return t * inside.x * inside.y;
}

vec4 clampColor(vec4 s) {
  if (U_isAdditive > 0.) s.a = min(max(max(s.r, s.g), max(s.b, s.a)), 1.);
  return vec4(min(s.rgb, s.a), s.a);
}

vec4 overlay(vec4 s) {
  if (U_noBackdrop > 0.) return vec4(s.rgb + (1. - s.a) / 2., s.a);
  vec4 d = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
  vec3 light = s.a * d.a - 2. * (s.a - s.rgb) * (d.a - d.rgb);
  return vec4(mix(light, 2. * s.rgb * d.rgb, step(2. * d.rgb, vec3(d.a))) + s.rgb * (1. - d.a), s.a);
}
`;var F=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var Ue={cube:{points:[0,1,2,3,4,5,6,7].map(t=>[(t&1)-.5,(t>>1&1)-.5,(t>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},W=[],q=[],k=new Float64Array(9),_=new Float64Array(24),be=new Float64Array(4);function ve(t,e,r){let{floats:o,words:n,at:s}=t,{eye:i}=e;if(e.flat)return;let a=0;for(let c=0;c<t.length;c++){let u=o[s.x+c],m=o[s.y+c],f=o[s.z+c];q[c]=(u-i[0])**2+(m-i[1])**2+(f-i[2])**2,Math.abs(o[s.width+c])*e.pixels(u,m,f)>=.5&&(W[a++]=c)}W.length=a,W.sort((c,u)=>q[u]-q[c]);let l=Ue[t.material.mesh??"cube"];for(let c of W){let u=Math.abs(o[s.width+c]);Y(k,o[s.turnX+c],o[s.turnY+c],o[s.turnZ+c],o[s.turnW+c]);for(let m=0;m<l.points.length;m++){let f=l.points[m];for(let h=0;h<3;h++){let y=o[(h===0?s.x:h===1?s.y:s.z)+c];_[3*m+h]=y+u*(f[0]*k[h]+f[1]*k[3+h]+f[2]*k[6+h])}}for(let m of l.faces)Le(m,i,n[s.color+c]|0)&&r(m,_,be)}}function Le(t,e,r){let o=3*t[0],n=3*t[1],s=3*t[2],i=0,a=0,l=0;for(let u=0;u<3;u++){let m=(u+1)%3,f=(u+2)%3,h=(_[n+m]-_[o+m])*(_[s+f]-_[o+f])-(_[n+f]-_[o+f])*(_[s+m]-_[o+m]);i+=h*(e[u]-_[o+u]),a+=h*we[u],l+=h*h}let c=.65+.35*a/Math.sqrt(l);for(let u=0;u<4;u++)be[u]=(r>>8*u&255)/255*(u<3?c:1);return i>0}var we=[2/7,6/7,3/7];var p={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},O=class extends F{#e=new Float64Array(9);build(e,r,o){let{floats:n,words:s,at:i,length:a}=e;this.reset(2*a*p.size);for(let l=0,c=1;l<a;l=c++){for(;c<a&&s[i.joined+c];)c++;n[i.along+l]<=n[i.along+c-1]?this.#t(e,r,o,l,c,1):this.#t(e,r,o,c-1,l-1,-1)}}#t(e,r,o,n,s,i){let a=e.at.frame?e.words[e.at.frame+n]:e.firstFrame,l=this.#e,c=n;for(let u=n+i;u!==s;u+=i){if(!this.#r(e,r,c,u))continue;let m=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(c===n||m<-.5)c!==n&&this.#o(e,r,o,a,c,0,1),this.#o(e,r,o,a,c,3,0);else{for(let f=0;f<3;f++)l[6+f]=(l[f]+l[3+f])/(1+m);this.#o(e,r,o,a,c,6,1)}for(let f=0;f<3;f++)l[f]=l[3+f];c=u}c!==n&&this.#o(e,r,o,a,c,0,1)}#r({floats:e,at:r},o,n,s){let i=e[r.x+n],a=e[r.y+n],l=r.z&&e[r.z+n],c=e[r.x+s]-i,u=e[r.y+s]-a,m=r.z&&e[r.z+s]-l,f=o.flat?0:o.eye[0]-i,h=o.flat?0:o.eye[1]-a,y=o.flat?-1:o.eye[2]-l,T=h*m-y*u,A=y*c-f*m,E=f*u-h*c,x=Math.sqrt(T*T+A*A+E*E);return this.#e[3]=T/x,this.#e[4]=A/x,this.#e[5]=E/x,x/Math.sqrt(f*f+h*h+y*y)*o.pixels(i,a,l)>=.01}#o(e,r,o,n,s,i,a){let{floats:l,words:c,at:u,material:m}=e,{data:f,length:h}=this;f[h]=l[u.x+s],f[h+1]=l[u.y+s],f[h+2]=u.z&&l[u.z+s];let y=r.pixels(f[h],f[h+1],f[h+2]),T=m.native?ee(m.sheet,n,o):1,A=Math.abs(l[u.width+s])*T*y,E=Math.max(A,1);for(let b=0;b<3;b++){let S=this.#e[i+b]*E/y/2;f[h+p.bottom+b]=f[h+b]+S,f[h+b]-=S}let x=c[u.color+s]|0;for(let b=0;b<4;b++)f[h+p.color+b]=(x>>8*b&255)/255*Math.min(A,1);f[h+p.u]=1-l[u.along+s],f[h+p.pixels]=E,f[h+p.frame]=n,f[h+p.joined]=a,this.length+=p.size}};var B=[["vertexPosition",3,0],["vertexColor",4,3],["vertexMapping",4,7]],R=11,U=new O,X=class extends F{get count(){return this.length/R}ribbons(e,r,o){U.build(e,r,o);let{data:n}=U,s=D(e.material);this.reset(U.length/p.size*6*R);let i=0,a=0;for(let l=0;l<U.length;l+=p.size){if(n[l+p.joined]){let c=Math.max(n[l+p.pixels],n[l-p.size+p.pixels]),u=te(e.material.sheet,n[l+p.frame],o)/c,m=re(u,e.view.detail,s),f=ye(r,i,a,l+p.top);if(f&&(this.#e(i,a,l,0,m),i=l),ye(r,i,a,l+p.bottom))this.#e(i,a,l,1,m);else{if(f)continue;i=l}}else i=l;a=l}}meshes(e,r){this.reset(e.length*18*R),ve(e,r,this.#r)}lines(e){let r=this.reset(e.length*2*R);for(let{from:o,to:n,color:s}of e){let[i,a,l,c]=[1,3,5,7].map(u=>Number.parseInt(s.slice(u,u+2),16)/255);for(let{x:u,y:m,z:f}of[o,n])r.set([u,m,f,i*c,a*c,l*c,c,0,0,0,0],this.length),this.length+=R}}#e(e,r,o,n,s){this.#t(e,0,s),this.#t(r,1,s),this.#t(o,n,s)}#t(e,r,o){let{data:n,length:s}=this,i=U.data;for(let a=0;a<3;a++)n[s+a]=i[e+r*p.bottom+a];for(let a=0;a<4;a++)n[s+3+a]=i[e+p.color+a];n[s+7]=i[e+p.u],n[s+8]=r,n[s+9]=i[e+p.frame],n[s+10]=o,this.length+=R}#r=(e,r,o)=>{for(let n=0;n<3*(e.length-2);n++){let s=e[n%3&&n%3+Math.floor(n/3)];for(let i=0;i<3;i++)this.data[this.length+i]=r[3*s+i];this.data.set(o,this.length+3),this.length+=R}}};function ye(t,e,r,o){let{data:n}=U,s=0;for(let i=t.flat?2:0;i<3;i++){let a=(i+1)%3,l=(i+2)%3,c=(n[r+p.bottom+a]-n[e+a])*(n[o+l]-n[e+l])-(n[r+p.bottom+l]-n[e+l])*(n[o+a]-n[e+a]);s+=c*(t.flat?1:n[e+i]-t.eye[i])}return s>0}function M(t,e,r){let o=[[t.UNPACK_ALIGNMENT,4],[t.UNPACK_COLORSPACE_CONVERSION_WEBGL,t.BROWSER_DEFAULT_WEBGL],[t.UNPACK_FLIP_Y_WEBGL,0],[t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,0],[t.UNPACK_ROW_LENGTH,0],[t.UNPACK_SKIP_PIXELS,0],[t.UNPACK_SKIP_ROWS,0]].map(([i,a])=>({name:i,value:a,saved:t.getParameter(i)})),n=t.getParameter(t.PIXEL_UNPACK_BUFFER_BINDING),s=t.createTexture();try{for(let{name:i,value:a}of o)t.pixelStorei(i,a);return t.bindBuffer(t.PIXEL_UNPACK_BUFFER,null),t.bindTexture(t.TEXTURE_2D,s),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MIN_FILTER,e),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MAG_FILTER,e===t.NEAREST?e:t.LINEAR),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_S,t.CLAMP_TO_EDGE),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_T,t.CLAMP_TO_EDGE),r(),s}catch(i){throw t.deleteTexture(s),i}finally{for(let{name:i,saved:a}of o)t.pixelStorei(i,a);t.bindBuffer(t.PIXEL_UNPACK_BUFFER,n)}}function _e(t,e){let r=ue(e),o=M(t,t.NEAREST,()=>t.texImage2D(t.TEXTURE_2D,0,t.RGBA32F,r.width,r.height,0,t.RGBA,t.FLOAT,r.data)),n=fe(e);if(!n.length)return{frames:o,source:null};let s=M(t,t.LINEAR_MIPMAP_NEAREST,()=>{t.texStorage2D(t.TEXTURE_2D,n.length,t.RGBA8,n[0].width,n[0].height);for(let[i,{width:a,height:l,data:c}]of n.entries())t.texSubImage2D(t.TEXTURE_2D,i,0,0,a,l,t.RGBA,t.UNSIGNED_BYTE,c)});return{frames:o,source:{texture:s,placement:C(n[0])}}}function Ae(t,e){return M(t,t.LINEAR,()=>{t.pixelStorei(t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),t.texImage2D(t.TEXTURE_2D,0,t.RGBA8,t.RGBA,t.UNSIGNED_BYTE,e)})}function K(t){return!t.getParameter(t.DRAW_FRAMEBUFFER_BINDING)&&!t.getContextAttributes()?.alpha}function Be(t){return{10:t.RGB10_A2,11:t.R11F_G11F_B10F,16:t.RGBA16F,32:t.RGBA32F}[t.getParameter(t.RED_BITS)]??(K(t)||!t.getParameter(t.ALPHA_BITS)?t.RGB8:t.RGBA8)}var $=class{#e;#t=null;#r=null;#o="";constructor(e){this.#e=e}canCapture(){let e=this.#e;return!(e.getParameter(e.DRAW_FRAMEBUFFER_BINDING)&&e.getParameter(e.SAMPLES)>0&&e.getExtension(se))}capture(){let e=this.#e,[r,o,n,s]=e.getParameter(e.VIEWPORT),[i,a]=[Math.max(r+n,1),Math.max(o+s,1)],l=e.getParameter(e.DRAW_FRAMEBUFFER_BINDING),c=e.getParameter(e.READ_FRAMEBUFFER_BINDING),u=Be(e),m=`${i} ${a} ${u}`;m!==this.#o&&(e.deleteTexture(this.#t),this.#t=M(e,e.NEAREST,()=>e.texStorage2D(e.TEXTURE_2D,1,u,i,a)),this.#o=m),e.bindTexture(e.TEXTURE_2D,this.#t),e.bindFramebuffer(e.READ_FRAMEBUFFER,l),l?(this.#r??=e.createFramebuffer(),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,this.#r),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,this.#t,0),e.blitFramebuffer(0,0,i,a,0,0,i,a,e.COLOR_BUFFER_BIT,e.NEAREST),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,l)):e.copyTexSubImage2D(e.TEXTURE_2D,0,0,0,0,0,i,a),e.bindFramebuffer(e.READ_FRAMEBUFFER,c)}dispose(){this.#e.deleteTexture(this.#t),this.#e.deleteFramebuffer(this.#r)}};var N=["sheet","frames","backdrop"],Me=`#version 300 es
precision highp float;
precision highp int;
`,ze="void main() { gl_Position = toClip(corner()); }",Ne=`out vec4 result;
void main() {
  result = clampColor(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`,z=class{#e;#t;#r;#o;constructor(e,r,o,n){let s=e.createProgram(),i=[r+ze,xe+Ne].map((a,l)=>{let c=e.createShader(l?e.FRAGMENT_SHADER:e.VERTEX_SHADER);return c&&(e.shaderSource(c,Me+a),e.compileShader(c),e.attachShader(s,c)),c});for(let[a,l]of o.entries())e.bindAttribLocation(s,a,l);if(e.linkProgram(s),!e.getProgramParameter(s,e.LINK_STATUS)&&!e.isContextLost()){let a=i.map(l=>l&&e.getShaderInfoLog(l));throw new Error(`mote: the shaders did not compile: ${e.getProgramInfoLog(s)}${a.join("")}`)}for(let a of i)e.deleteShader(a);this.#e=e,this.#t=s,this.#r=e.createVertexArray(),this.#o=e.getUniformLocation(s,"values"),this.use();for(let[a,l]of N.entries())e.uniform1i(e.getUniformLocation(s,l),a);for(let a=0;a<o.length;a++)e.enableVertexAttribArray(a),e.vertexAttribDivisor(a,n)}use(e){this.#e.useProgram(this.#t),this.#e.bindVertexArray(this.#r),e&&this.#e.uniform4fv(this.#o,e)}dispose(){this.#e.deleteProgram(this.#t),this.#e.deleteVertexArray(this.#r)}};var L={zero:0,one:1,"src-color":768,"one-minus-src-color":769,"src-alpha":770,"one-minus-src-alpha":771,"dst-alpha":772,"one-minus-dst-alpha":773,"dst-color":774,"one-minus-dst-color":775},V=class{uniforms=new G;#e;#t=new I;#r=new X;#o=new Map;#n;#i;#s;#a;constructor(e){this.#e=e,this.#n=e.createBuffer(),this.#i=new $(e)}draw(e,r){for(let o of this.#o.keys())o.disposed&&this.#f(o);this.#l(r);for(let o of e){let{material:n}=o;if(!o.length)continue;if(this.#u(o.view,n,r),n.sheet){let i=this.#d(n.sheet,r);if(!i)continue;this.uniforms.setSheet(o,i.placement),n.kind==="ribbons"&&this.#r.ribbons(o,this.#t,i.placement)}else this.#r.meshes(o,this.#t);let s=n.blend==="overlay"&&!n.factors&&!this.#i.canCapture();this.uniforms.set("noBackdrop",s),n.kind==="sprites"?this.#p(o):this.#m(),this.#x(o,s)}}drawLines(e,r){let o=this.#e;this.#l(r),o.blendFunc(o.ONE,o.ONE_MINUS_SRC_ALPHA);for(let n of new Set(e.map(s=>s.view)))this.#u(n,null,r),this.#r.lines(e.filter(s=>s.view===n)),this.#m(),o.drawArrays(o.LINES,0,this.#r.count)}dispose(){for(let e of this.#o.keys())this.#f(e);this.#e.deleteBuffer(this.#n),this.#i.dispose(),this.#s?.dispose(),this.#a?.dispose()}#l(e){let r=this.#e;r.enable(r.BLEND),r.disable(r.CULL_FACE),r.blendEquation(r.FUNC_ADD),r.bindBuffer(r.ARRAY_BUFFER,this.#n);for(let o=0;o<N.length;o++)this.#c(o,null),r.bindSampler(o,null);this.uniforms.setTarget(e.width,e.height,e.ySign),this.uniforms.set("snap",e.snap)}#u(e,r,o){let n=this.#e;this.#t.set(e,o.transform,o.width,o.height),this.uniforms.setProjection(this.#t),this.uniforms.setMaterial(r),o.depthTest&&!e.flat?(n.enable(n.DEPTH_TEST),n.depthMask(r?.kind==="meshes")):n.disable(n.DEPTH_TEST)}#c(e,r){this.#e.activeTexture(this.#e.TEXTURE0+e),this.#e.bindTexture(this.#e.TEXTURE_2D,r)}#d(e,r){this.#e.activeTexture(this.#e.TEXTURE0);let o=this.#o.get(e)??_e(this.#e,e);this.#o.set(e,o);let n=o.source??r.source(e.name);return this.#c(0,n?.texture??null),this.#c(1,o.frames),n}#f(e){let{frames:r,source:o}=this.#o.get(e);this.#e.deleteTexture(r),this.#e.deleteTexture(o?.texture??null),this.#o.delete(e)}#p({at:e,words:r,length:o}){let n=this.#e;this.#s??=new z(n,de,v.map(({column:i})=>`a_${i}`),1),this.#s.use(this.uniforms.values);let s=0;for(let{column:i}of v)e[i]&&(s+=4*o);n.bufferData(n.ARRAY_BUFFER,s,n.STREAM_DRAW);for(let i=0,a=0;i<v.length;i++){let l=e[v[i].column];l&&n.bufferSubData(n.ARRAY_BUFFER,4*o*a++,r,l,o)}}#m(){let e=this.#e,{data:r,length:o}=this.#r;this.#a??=new z(e,pe,B.map(([n])=>n),0),this.#a.use(this.uniforms.values),o&&e.bufferData(e.ARRAY_BUFFER,r,e.STREAM_DRAW,0,o);for(let n=0;n<B.length;n++)e.vertexAttribPointer(n,B[n][1],e.FLOAT,!1,4*R,4*B[n][2])}#x(e,r){let o=this.#e,{material:n}=e,{source:s,destination:i}=r?ae:ce(n),a=n.kind==="sprites"?e.length:this.#r.count/3,l=n.factors||r?null:n.blend,c=l==="overlay"||l==="multiply"&&!K(o),u=c?Math.ceil(a/le):a;r?o.blendFuncSeparate(L[s],L[i],o.ZERO,o.ONE):o.blendFunc(L[s],L[i]);for(let m=0;m<a;m+=u)l==="overlay"?(o.activeTexture(o.TEXTURE2),this.#i.capture()):c&&(o.blendFuncSeparate(L[s],L[i],o.ZERO,o.ONE),this.#h(e,m,Math.min(u,a-m)),o.blendFunc(o.ONE_MINUS_DST_ALPHA,o.ONE)),this.#h(e,m,Math.min(u,a-m))}#h({material:e,at:r,length:o},n,s){let i=this.#e;if(e.kind!=="sprites"){i.drawArrays(i.TRIANGLES,3*n,3*s);return}for(let a=0,l=0;a<v.length;a++){let c=r[v[a].column]&&4*(o*l+++n);v[a].integer?i.vertexAttribIPointer(a,1,i.UNSIGNED_INT,0,c):i.vertexAttribPointer(a,1,i.FLOAT,!1,0,c)}i.drawArraysInstanced(i.TRIANGLE_STRIP,0,4,s)}};function Ee(t){let[e,r,o,n,s,i,a,...l]=[t.CURRENT_PROGRAM,t.VERTEX_ARRAY_BINDING,t.ARRAY_BUFFER_BINDING,t.ACTIVE_TEXTURE,t.DEPTH_WRITEMASK,t.BLEND_EQUATION_RGB,t.BLEND_EQUATION_ALPHA,t.BLEND_SRC_RGB,t.BLEND_DST_RGB,t.BLEND_SRC_ALPHA,t.BLEND_DST_ALPHA].map(m=>t.getParameter(m)),c=[t.BLEND,t.CULL_FACE,t.DEPTH_TEST].map(m=>({name:m,on:t.isEnabled(m)})),u=N.map((m,f)=>(t.activeTexture(t.TEXTURE0+f),{texture:t.getParameter(t.TEXTURE_BINDING_2D),sampler:t.getParameter(t.SAMPLER_BINDING)}));return()=>{for(let[m,{texture:f,sampler:h}]of u.entries())t.activeTexture(t.TEXTURE0+m),t.bindTexture(t.TEXTURE_2D,f),t.bindSampler(m,h);for(let{name:m,on:f}of c)t[f?"enable":"disable"](m);t.activeTexture(n),t.useProgram(e),t.bindVertexArray(r),t.bindBuffer(t.ARRAY_BUFFER,o),t.depthMask(s),t.blendEquationSeparate(i,a),t.blendFuncSeparate(l[0],l[1],l[2],l[3])}}var Te=class{sprites;snap;pixelRatio;depthTest;restoreState;#e;#t=new Map;#r=null;#o=!1;constructor(e,r={}){if(!e?.texStorage2D)throw new Error('mote: WebGLRenderer needs a context from getContext("webgl2")');De(r,{sprites:Ce,snap:j,pixelRatio:Ge,depthTest:j,restoreState:j},"WebGLRenderer: options"),this.#e=e,this.sprites=r.sprites??{},this.snap=r.snap??!1,this.pixelRatio=r.pixelRatio??1,this.depthTest=r.depthTest??!1,this.restoreState=r.restoreState??!0,e.canvas.addEventListener("webglcontextlost",this.#a)}draw(e){Re(e,"draw: batches"),this.#n((r,o)=>r.draw(e,o))}drawLines(e){Re(e,"drawLines: lines"),this.#n((r,o)=>r.drawLines(e,o))}dispose(){this.#e.canvas.removeEventListener("webglcontextlost",this.#a),this.#r?.dispose();for(let{texture:e}of this.#t.values())this.#e.deleteTexture(e);this.#s(),this.#o=!0}#n(e){let r=this.#e;if(this.#o||r.isContextLost())return;let[,,o,n]=r.getParameter(r.VIEWPORT),s=this.restoreState?Ee(r):null,i;try{this.#r??=new V(r),e(this.#r,{width:o,height:n,ySign:-1,transform:{a:this.pixelRatio,b:0,c:0,d:this.pixelRatio,e:0,f:0},snap:this.snap,depthTest:this.depthTest,source:a=>{let l=Q(this.sprites,a);return l?this.#i(a,l):(i??=a,null)}})}finally{s?.()}if(i)throw J(i)}#i(e,r){let o=this.#t.get(e);if(o?.picture===r)return o;let n=Z(r);if(!n.width||!n.height)return null;let s={picture:r,texture:Ae(this.#e,r),placement:C(n)};return this.#e.deleteTexture(o?.texture??null),this.#t.set(e,s),s}#s(){this.#r=null,this.#t.clear()}#a=e=>{e.preventDefault(),this.#s()}};export{Te as WebGLRenderer};
