import{Group as or}from"three";var E=(i,e)=>({source:i,destination:e}),rt={normal:E("one","one-minus-src-alpha"),add:E("one","one"),screen:E("one","one-minus-src-color"),multiply:E("dst-color","one-minus-src-alpha"),overlay:E("one","one-minus-src-alpha")};function pe(i){return i.factors??rt[i.blend]}var xe=16;var G=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,t,r,s){let{matrix:o,eye:n,axes:c}=this,l=Math.sqrt(Math.abs(t.a*t.d-t.b*t.c));if(o.fill(0),this.flat=e.flat,e.flat){let a=e.matrix;o[0]=a[0],o[1]=a[1],o[4]=a[2],o[5]=a[3],o[12]=a[4],o[13]=a[5],o[15]=1,this.focal=Math.sqrt(a[0]*a[0]+a[1]*a[1])*l}else{let{camera:a}=e,{near:u,far:d,orientation:h}=a,f=a.width>0&&a.height>0,b=(f?a.width:r/l)/2,v=(f?a.height:s/l)/2,y=v/Math.tan(a.fov*Math.PI/360),p=d?(d+u)/(d-u):1;n[0]=a.x,n[1]=a.y,n[2]=a.z,te(c,h.x,h.y,h.z,h.w);for(let x=0;x<3;x++){let w=-c[6+x];o[4*x]=b*w+y*c[x],o[4*x+1]=v*w-y*c[3+x],o[4*x+2]=p*w,o[4*x+3]=w;for(let F=0;F<4;F++)o[12+F]-=o[4*x+F]*n[x]}o[14]-=u*(p+1),this.focal=y*l,this.near=u,this.far=d||1/0}for(let a=0;a<16;a+=4){let u=o[a];o[a]=t.a*u+t.c*o[a+1]+t.e*o[a+3],o[a+1]=t.b*u+t.d*o[a+1]+t.f*o[a+3]}}depth(e,t,r){let{eye:s,axes:o}=this;return(s[0]-e)*o[6]+(s[1]-t)*o[7]+(s[2]-r)*o[8]}pixels(e,t,r){return this.flat?this.focal:this.focal/Math.max(this.depth(e,t,r),this.near)}project(e,t,r,s,o){let n=this.matrix,c=n[3]*e+n[7]*t+n[11]*r+n[15];return s[o]=(n[0]*e+n[4]*t+n[8]*r+n[12])/c,s[o+1]=(n[1]*e+n[5]*t+n[9]*r+n[13])/c,this.flat||c>=this.near&&c<=this.far}};function te(i,e,t,r,s){i[0]=1-2*(t*t+r*r),i[1]=2*(e*t+r*s),i[2]=2*(e*r-t*s),i[3]=2*(e*t-r*s),i[4]=1-2*(e*e+r*r),i[5]=2*(t*r+e*s),i[6]=2*(e*r+t*s),i[7]=2*(t*r-e*s),i[8]=1-2*(e*e+t*t)}function ge(i){return"naturalWidth"in i?{width:i.naturalWidth,height:i.naturalHeight}:i}function be(i,e){return Object.hasOwn(i,e)?i[e]:void 0}function ye(i){return new Error(`mote: an effect uses the sprite ${JSON.stringify(i)}, which is not in the renderer's sprites`)}function ve(i,e,t){let r=i.frames[e];return r.width||(r.u1-r.u0)*(i.inPixels?1:t.width)}function we(i,e,t){let r=i.frames[e];return r.height||(r.v1-r.v0)*(i.inPixels?1:t.height)}function O(i){return i.sheet?.name||i.filter==="nearest"?0:4}function Se(i,e,t){return Math.min(Math.max(31-Math.clz32(Math.min(i,64)*Math.SQRT2),e),t)}function _e(i){return!i.factors&&(i.blend==="add"||i.blend==="screen")}var A=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var g={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},$=class extends A{#e=new Float64Array(9);cut(e,t,r){let{floats:s,words:o,at:n,length:c}=e;this.reset(2*c*g.size);for(let l=0,a=1;l<c;l=a++){for(;a<c&&o[n.joined+a];)a++;s[n.along+l]<=s[n.along+a-1]?this.#t(e,t,r,l,a,1):this.#t(e,t,r,a-1,l-1,-1)}}#t(e,t,r,s,o,n){let c=e.at.frame?e.words[e.at.frame+s]:e.firstFrame,l=this.#e,a=s;for(let u=s+n;u!==o;u+=n){if(!this.#r(e,t,a,u))continue;let d=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(a===s||d<-.5)a!==s&&this.#s(e,t,r,c,a,0,1),this.#s(e,t,r,c,a,3,0);else{for(let h=0;h<3;h++)l[6+h]=(l[h]+l[3+h])/(1+d);this.#s(e,t,r,c,a,6,1)}for(let h=0;h<3;h++)l[h]=l[3+h];a=u}a!==s&&this.#s(e,t,r,c,a,0,1)}#r({floats:e,at:t},r,s,o){let n=e[t.x+s],c=e[t.y+s],l=t.z&&e[t.z+s],a=e[t.x+o]-n,u=e[t.y+o]-c,d=t.z&&e[t.z+o]-l,h=r.flat?0:r.eye[0]-n,f=r.flat?0:r.eye[1]-c,b=r.flat?-1:r.eye[2]-l,v=f*d-b*u,y=b*a-h*d,p=h*u-f*a,x=Math.sqrt(v*v+y*y+p*p);return this.#e[3]=v/x,this.#e[4]=y/x,this.#e[5]=p/x,x/Math.sqrt(h*h+f*f+b*b)*r.pixels(n,c,l)>=.01}#s(e,t,r,s,o,n,c){let{floats:l,words:a,at:u,material:d}=e,{data:h,length:f}=this;h[f]=l[u.x+o],h[f+1]=l[u.y+o],h[f+2]=u.z&&l[u.z+o];let b=t.pixels(h[f],h[f+1],h[f+2]),v=d.native?ve(d.sheet,s,r):1,y=Math.abs(l[u.width+o])*v*b,p=Math.max(y,1);for(let w=0;w<3;w++){let F=this.#e[n+w]*p/b/2;h[f+g.bottom+w]=h[f+w]+F,h[f+w]-=F}let x=a[u.color+o]|0;for(let w=0;w<4;w++)h[f+g.color+w]=(x>>8*w&255)/255*Math.min(y,1);h[f+g.u]=1-l[u.along+o],h[f+g.pixels]=p,h[f+g.frame]=s,h[f+g.joined]=c,this.length+=g.size}};var se={cube:{points:[0,1,2,3,4,5,6,7].map(i=>[(i&1)-.5,(i>>1&1)-.5,(i>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},I=[],re=[],V=new Float64Array(9),_=new Float64Array(24),Fe=new Float64Array(4);function Me(i,e,t){let{floats:r,words:s,at:o}=i,{eye:n}=e;if(e.flat)return;let c=0;for(let a=0;a<i.length;a++){let u=r[o.x+a],d=r[o.y+a],h=r[o.z+a];re[a]=(u-n[0])**2+(d-n[1])**2+(h-n[2])**2,Math.abs(r[o.width+a])*e.pixels(u,d,h)>=.5&&(I[c++]=a)}I.length=c,I.sort((a,u)=>re[u]-re[a]);let l=se[i.material.mesh??"cube"];for(let a of I){let u=Math.abs(r[o.width+a]);te(V,r[o.turnX+a],r[o.turnY+a],r[o.turnZ+a],r[o.turnW+a]);for(let d=0;d<l.points.length;d++){let h=l.points[d];for(let f=0;f<3;f++){let b=r[(f===0?o.x:f===1?o.y:o.z)+a];_[3*d+f]=b+u*(h[0]*V[f]+h[1]*V[3+f]+h[2]*V[6+f])}}for(let d of l.faces)st(d,n,s[o.color+a]|0)&&t(d,_,Fe)}}function st(i,e,t){let r=3*i[0],s=3*i[1],o=3*i[2],n=0,c=0,l=0;for(let u=0;u<3;u++){let d=(u+1)%3,h=(u+2)%3,f=(_[s+d]-_[r+d])*(_[o+h]-_[r+h])-(_[s+h]-_[r+h])*(_[o+d]-_[r+d]);n+=f*(e[u]-_[r+u]),c+=f*ot[u],l+=f*f}let a=.65+.35*c/Math.sqrt(l);for(let u=0;u<4;u++)Fe[u]=(t>>8*u&255)/255*(u<3?a:1);return n>0}var ot=[2/7,6/7,3/7];var Te=[["place",3,0],["ink",4,3],["mapping",4,7]],z=11,R=new $,j=class extends A{get count(){return this.length/z}ribbons(e,t,r){R.cut(e,t,r);let{data:s}=R,o=O(e.material);this.reset(R.length/g.size*6*z);let n=0,c=0;for(let l=0;l<R.length;l+=g.size){if(s[l+g.joined]){let a=Math.max(s[l+g.pixels],s[l-g.size+g.pixels]),u=we(e.material.sheet,s[l+g.frame],r)/a,d=Se(u,e.view.detail,o),h=ze(t,n,c,l+g.top);if(h&&(this.#e(n,c,l,0,d),n=l),ze(t,n,c,l+g.bottom))this.#e(n,c,l,1,d);else{if(h)continue;n=l}}else n=l;c=l}}meshes(e,t){this.reset(e.length*18*z),Me(e,t,this.#r)}lines(e){let t=this.reset(e.length*2*z);for(let{from:r,to:s,color:o}of e){let[n,c,l,a]=[1,3,5,7].map(u=>Number.parseInt(o.slice(u,u+2),16)/255);for(let{x:u,y:d,z:h}of[r,s])t.set([u,d,h,n*a,c*a,l*a,a,0,0,0,0],this.length),this.length+=z}}#e(e,t,r,s,o){this.#t(e,0,o),this.#t(t,1,o),this.#t(r,s,o)}#t(e,t,r){let{data:s,length:o}=this,n=R.data;for(let c=0;c<3;c++)s[o+c]=n[e+t*g.bottom+c];for(let c=0;c<4;c++)s[o+3+c]=n[e+g.color+c];s[o+7]=n[e+g.u],s[o+8]=t,s[o+9]=n[e+g.frame],s[o+10]=r,this.length+=z}#r=(e,t,r)=>{for(let s=0;s<3*(e.length-2);s++){let o=e[s%3&&s%3+Math.floor(s/3)];for(let n=0;n<3;n++)this.data[this.length+n]=t[3*o+n];this.data.set(r,this.length+3),this.length+=z}}};function ze(i,e,t,r){let{data:s}=R,o=0;for(let n=i.flat?2:0;n<3;n++){let c=(n+1)%3,l=(n+2)%3,a=(s[t+g.bottom+c]-s[e+c])*(s[r+l]-s[e+l])-(s[t+g.bottom+l]-s[e+l])*(s[r+c]-s[e+c]);o+=a*(i.flat?1:s[e+n]-i.eye[n])}return o>0}import{DepthTexture as nt,NoColorSpace as it,Vector2 as at,Vector4 as lt,WebGLRenderTarget as ct}from"three";var ut=new lt,ht=new at;function oe(i,e){let t=i.getRenderTarget();return t?e.set(t.width,t.height):i.getDrawingBufferSize(e)}function ne(i,e){return e.parent?ne(i,e.parent):i.xr.getEnvironmentBlendMode()==="alpha-blend"?!1:!!e.background||i.getClearAlpha()===1}var H=class{#e;#t="";capture(e,t){let r=e.getRenderTarget(),s=t==="depth"?r?.depthTexture:null,{x:o,y:n}=oe(e,ht),c=s??r?.texture,l=c&&r&&!("isXRRenderTarget"in r)?c.colorSpace:it,a=`${o} ${n} ${c?.type} ${c?.format} ${l}`;if(!this.#e||a!==this.#t){this.dispose(),this.#t=a,this.#e=new ct(o,n,{depthBuffer:!!s,stencilBuffer:r?.stencilBuffer}),s&&(this.#e.depthTexture=new nt(o,n));let w=this.#e.depthTexture??this.#e.texture;c&&Object.assign(w,{type:c.type,format:c.format,colorSpace:l})}let u=e.getContext(),{state:d}=e,h=u.getParameter(u.DRAW_FRAMEBUFFER_BINDING);e.initRenderTarget(this.#e);let{__webglFramebuffer:f}=e.properties.get(this.#e),{x:b,y:v,z:y,w:p}=e.getCurrentViewport(ut);d.bindFramebuffer(u.FRAMEBUFFER,h),u.bindFramebuffer(u.READ_FRAMEBUFFER,h),u.bindFramebuffer(u.DRAW_FRAMEBUFFER,f);let x=s?u.DEPTH_BUFFER_BIT:u.COLOR_BUFFER_BIT;return u.blitFramebuffer(b,v,b+y,v+p,b,v,b+y,v+p,x,u.NEAREST),u.bindFramebuffer(u.DRAW_FRAMEBUFFER,h),this.#e.depthTexture??this.#e.texture}dispose(){this.#e?.dispose(),this.#e=void 0}},q=class{opaque=!1;softness=0;depthTexture=null;#e=new H;#t=new H;#r=null;#s=-1;#n=null;color(e){return this.#e.capture(e,"color")}depth(e,t){let r=e.getRenderTarget()?.depthTexture;if(!r||this.depthTexture&&this.depthTexture!==r)return this.depthTexture;let{frame:s}=e.info.render;return(s!==this.#s||t!==this.#n)&&(this.#r=this.#t.capture(e,"depth")),this.#s=s,this.#n=t,this.#r}dispose(){this.#e.dispose(),this.#t.dispose()}};import{Color as vt,DynamicDrawUsage as Ie,InstancedBufferAttribute as wt,InstancedMesh as St,MathUtils as _t,Matrix4 as Ft,Quaternion as Mt,Sphere as zt,SRGBColorSpace as Tt,Vector3 as qe}from"three";import{BufferGeometry as Ce,DynamicDrawUsage as We,Float32BufferAttribute as mt,InstancedBufferAttribute as pt,InstancedBufferGeometry as xt,InterleavedBuffer as gt,InterleavedBufferAttribute as bt}from"three";function ie({width:i,height:e}){return{width:i,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var dt={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,hasHeight:1,hasRotation:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isLight:1,hosted:1,textured:1,inPixels:1,overlay:1},m={},Ue="",B=0;for(let[i,e]of Object.entries(dt))m[i]=B,Ue+=`#define U_${i} (values[${B>>2}].${"xyzw".slice(B%4,B%4+e)})
`,B+=e;var Ae=Math.ceil(B/4),Re=`uniform vec4 values[${Ae}];
${Ue}`,ft=["camera","axis","plane"],X=class{values=new Float32Array(4*Ae);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,t){typeof t=="object"?this.values.set(t,m[e]):this.values[m[e]]=+t}setLens(e){let{values:t}=this;t.set(e.matrix,m.toPixelsX),t.set(e.eye,m.eye);for(let r=0;r<3;r++)t[m.right+r]=e.axes[r],t[m.back+r]=e.axes[6+r];t[m.focal]=e.focal,t[m.near]=e.near,t[m.isFlat]=+e.flat}setTarget(e,t,r){let{values:s}=this;s[m.toClip]=2/e,s[m.toClip+1]=2*r/t,s[m.toClip+2]=-1,s[m.toClip+3]=-r}setPaint(e){let{values:t}=this;t[m.textured]=+!!e?.sheet,t[m.brightness]=Math.min(e?.brightness??1,65504),t[m.isLight]=+!!(e&&_e(e)),t[m.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:t,at:r,firstFrame:s},o){let{values:n}=this,c=e.sheet;n.set(e.anchor,m.anchor),n[m.native]=+e.native,n[m.facing]=r.turnX&&ft.indexOf(e.facing),n[m.nearest]=+(e.filter==="nearest"),n[m.hasHeight]=Math.sign(r.height),n[m.hasRotation]=Math.sign(r.rotation),n[m.firstFrame]=r.frame?-1:s,n[m.levels]=t.detail,n[m.levels+1]=O(e),n[m.hosted]=+!!c.name,n[m.inPixels]=+c.inPixels,n[m.pictureSize]=o.width,n[m.pictureSize+1]=o.height,n[m.resolution]=o.resolution,n[m.straight]=+o.straight,n.set(o.trim,m.trim),n.set(o.matrix,m.toTexture)}};var U=["x","y","z","width","height","rotation","turnX","turnY","turnZ","turnW","color","frame"];function N(i){return i==="color"||i==="frame"}var P=256;function Be(i){let e=Math.ceil(2*i.frames.length/P),t=new Float32Array(4*P*e);for(let[r,s]of i.frames.entries())t.set([s.u0,s.v0,s.u1,s.v1,s.width,s.height],8*r);return{width:P,height:e,data:t}}function Le(i){return[...new Set(Array.from({length:5},(t,r)=>i.image(r)))].filter(t=>t!==null)}var ke=i=>`${Re}
${i} vec2 spot;
${i} vec4 color;
flat ${i} vec4 edges;
flat ${i} float level;
`,Ee=`${ke("out")}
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
`,Pe=`${Ee}
${U.map(i=>`in ${N(i)?"uint":"float"} a_${i};`).join(`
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
`,ae=`${Ee}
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
`,De=`${ke("in")}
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
`;function W(i,e){i.clearUpdateRanges(),i.addUpdateRange(0,e),i.needsUpdate=!0}function le(i){let{points:e,faces:t}=se[i],s=t.flatMap(n=>n.slice(2).flatMap((c,l)=>[n[0],n[l+1],c])).flatMap(n=>e[n]),o=new Ce().setAttribute("position",new mt(s,3));return o.computeVertexNormals(),o}var D=class extends xt{#e;constructor(e,t){if(super(),this.#e=U.map(r=>{let s=new pt(new(N(r)?Uint32Array:Float32Array)(e),1);return this.setAttribute(`a_${r}`,s.setUsage(We)),s}),t){let{position:r,normal:s}=le(t).attributes;this.setAttribute("place",r).setAttribute("normal",s).setDrawRange(0,r.count)}else this.setIndex([0,1,2,2,1,3])}fill({at:e,floats:t,words:r},s,o){for(let n=0;n<U.length;n++){if(!e[U[n]])continue;let c=e[U[n]]+s;this.#e[n].array.set((N(U[n])?r:t).subarray(c,c+o)),W(this.#e[n],o)}this.instanceCount=o}},Y=3*z,C=class extends Ce{#e;constructor(e){super(),this.#e=new gt(new Float32Array(e*Y),z).setUsage(We);for(let[t,r,s]of Te)this.setAttribute(t,new bt(this.#e,r,s))}fill({data:e},t,r){this.#e.array.set(e.subarray(t*Y,(t+r)*Y)),W(this.#e,r*Y),this.setDrawRange(0,3*r)}};var ce=.3,Ge=`#include <common>
#include <logdepthbuf_pars_STAGE>
#include <clipping_planes_pars_STAGE>
#include <fog_pars_STAGE>
uniform float nearFade;
varying vec3 fromEye;
varying float depth;
float nearness(vec3 v) {
  return nearFade > 0. ? smoothstep(${ce} * nearFade, nearFade, length(v)) : 1.;
}
`,yt=`${ae}
in float a_x, a_y, a_z, a_width, a_turnX, a_turnY, a_turnZ, a_turnW;
in uint a_color;
vec3 turn(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}
vec3 solid() {
  center = vec3(a_x, a_y, a_z);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  color.rgb *= .65 + .05 * dot(turn(normal), vec3(2, 6, 3));
  return center + abs(a_width) * sign(color.a) * nearness(center - U_eye) * turn(place);
}
`;function Oe(i){return`${Ge.replaceAll("STAGE","vertex")}
${{sprites:Pe,ribbons:ae,meshes:yt}[i]}
void main() {
  vec3 p = ${i==="meshes"?"solid":"corner"}();
  vec4 mvPosition = modelViewMatrix * vec4(p, 1);
  gl_Position = U_isFlat > 0. ? toClip(p) : projectionMatrix * mvPosition;
  fromEye = (U_facing == 0. ? center : p) - U_eye;
  depth = -mvPosition.z;
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}`}var $e=`${Ge.replaceAll("STAGE","fragment")}
${De}
uniform highp sampler2D sceneDepth;
uniform mat4 unproject;
uniform vec2 targetSize;
uniform float softness;
uniform bool linearTexels, covers, bounded;

float behind() {
  float z = textureLod(sceneDepth, gl_FragCoord.xy / targetSize, 0.).r;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  if (!isOrthographic) return exp2(2. * z / logDepthBufFC) - 1.;
#endif
#if !defined(USE_REVERSED_DEPTH_BUFFER) && !defined(USE_REVERSEDEPTHBUF)
  z = 2. * z - 1.;
#endif
  vec4 p = unproject * vec4(0, 0, z, 1);
  return -p.z / p.w;
}

void main() {
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
  vec4 s = texel();
  if (linearTexels) {
    float held = U_straight > 0. ? max(s.a, 1e-6) : 1.;
    s.rgb = sRGBTransferOETF(s / held).rgb * held;
  }
  s *= color;

  // A canvas or a headset holds sRGB, and blends as every other renderer does. A render target holds linear light.
  bool encoded = linearToOutputTexel(vec4(.5)).g > .6;
  vec3 light = sRGBTransferEOTF(s / max(s.a, 1e-6)).rgb * U_brightness;
#ifdef TONE_MAPPING
  s.rgb = linearToOutputTexel(vec4(toneMapping(light), 1)).rgb * s.a;
#else
  s.rgb = encoded ? s.rgb * U_brightness : light * s.a;
#endif
  if (encoded || bounded) s = limit(s);

  if (U_isFlat == 0.) {
#ifdef USE_FOG
#ifdef FOG_EXP2
    float fog = 1. - exp(-pow2(fogDensity * depth));
#else
    float fog = smoothstep(fogNear, fogFar, depth);
#endif
    s = mix(s, covers ? vec4(fogColor, 1) * s.a : vec4(0), fog);
#endif
    if (U_textured > 0.) s *= nearness(fromEye);
    if (softness > 0.) s *= saturate((behind() - depth) / softness);
  }
  gl_FragColor = U_overlay > 0. ? overlay(s) : s;
}`;var ue=new qe,Ve=new Mt,je=new qe,Ut=new Ft,He=new vt,Z=class extends St{#e;constructor(e,t){super(le(t),[],e),this.#e=this.geometry,this.instanceMatrix.setUsage(Ie),this.instanceColor=new wt(new Float32Array(3*e),3).setUsage(Ie),this.boundingSphere=new zt}fill({floats:e,words:t,at:r,length:s,material:o,view:n},c,l){this.geometry=c.geometry??this.#e,this.material=c.material;for(let a=0;a<s;a++){let u=t[r.color+a]|0,d=u>>>24,h=d||1;ue.set(e[r.x+a],e[r.y+a],e[r.z+a]),Ve.set(e[r.turnX+a],e[r.turnY+a],e[r.turnZ+a],e[r.turnW+a]);let f=_t.smoothstep(ue.distanceTo(n.camera),ce*l,l);je.setScalar(Math.abs(e[r.width+a])*f*d/255),He.setRGB((u&255)/h,(u>>8&255)/h,(u>>16&255)/h,Tt),this.setMatrixAt(a,Ut.compose(ue,Ve,je)),this.setColorAt(a,He.multiplyScalar(o.brightness))}this.count=s,W(this.instanceMatrix,16*s),W(this.instanceColor,3*s)}dispose(){super.dispose(),this.#e.dispose()}};import{CustomBlending as At,DoubleSide as Rt,DstAlphaFactor as Bt,DstColorFactor as Lt,FrontSide as kt,Matrix4 as Et,Mesh as Pt,OneFactor as he,OneMinusDstAlphaFactor as Ne,OneMinusDstColorFactor as Dt,OneMinusSrcAlphaFactor as Ye,OneMinusSrcColorFactor as Ct,ShaderMaterial as Wt,Sphere as Gt,SrcAlphaFactor as Ot,SrcColorFactor as $t,UniformsLib as It,UniformsUtils as Vt,UnsignedByteType as jt,Vector2 as Ht,ZeroFactor as Ze}from"three";var Xe={zero:Ze,one:he,"src-color":$t,"one-minus-src-color":Ct,"src-alpha":Ot,"one-minus-src-alpha":Ye,"dst-alpha":Bt,"one-minus-dst-alpha":Ne,"dst-color":Lt,"one-minus-dst-color":Dt},qt=[0,12],L=class extends Pt{values=new X;#e;#t={values:{value:this.values.values},sheet:{value:null},frames:{value:null},backdrop:{value:null},sceneDepth:{value:null},unproject:{value:new Et},targetSize:{value:new Ht},softness:{value:0},nearFade:{value:0},linearTexels:{value:!1},covers:{value:!1},bounded:{value:!1}};#r=null;#s=!1;constructor(e,t,r){super(e,[]),this.#e=r,e.boundingSphere=new Gt;let s={...Vt.clone(It.fog),...this.#t};for(let o of[0,1])e.addGroup(0,1/0,o),this.material[o]=new Wt({name:`mote ${t}`,uniforms:s,vertexShader:Oe(t),fragmentShader:$e,transparent:!0,blending:At,blendSrc:Ne,blendDst:he,side:t==="meshes"?kt:Rt,forceSinglePass:!0,depthWrite:!1,fog:!0,clipping:!0})}get solid(){return this.material[0].depthWrite}dress(e,t,r,s){let{material:o,view:n}=e,c=this.#t,l=o.factors?null:o.blend,a=pe(o);this.#r=l,this.#s=!n.flat&&o.kind!=="meshes"&&o.facing!=="plane",this.values.setPaint(o),r&&this.values.setSheet(e,r.placement),o.sheet?.name&&o.filter==="linear"&&this.values.set("levels",qt),c.sheet.value=r?.texture??null,c.frames.value=t,c.nearFade.value=s,c.linearTexels.value=!!r?.linear,c.covers.value=l==="normal",c.bounded.value=l!=="normal"&&l!=="add";let u=this.material[0],d=this.material[1];u.blendSrc=Xe[a.source],u.blendDst=Xe[a.destination],u.depthWrite=o.kind==="meshes"&&l==="normal",u.depthTest=d.depthTest=!n.flat,d.visible=l==="multiply"&&!this.#e.opaque}onBeforeRender(e,t,r){let s=this.#t,{softness:o,opaque:n}=this.#e,c=this.#s&&o>0?this.#e.depth(e,r):null;s.sceneDepth.value=c,s.softness.value=c?o:0,s.unproject.value=r.projectionMatrixInverse,s.backdrop.value=this.#r==="overlay"?this.#e.color(e):null,oe(e,s.targetSize.value);let l=this.material[0],a=e.getRenderTarget(),u=this.#r==="multiply"||n&&!this.#r,d=this.#r==="add"&&!!a&&a.texture.type!==jt;l.blendSrcAlpha=u?Ze:l.blendSrc,l.blendDstAlpha=u?he:d?Ye:l.blendDst}dispose(){this.geometry.dispose();for(let e of this.material)e.dispose()}};import{DataTexture as Qe,FloatType as Xt,LinearFilter as Nt,LinearMipmapNearestFilter as Yt,NoColorSpace as Zt,RGBAFormat as Qt}from"three";var de=new WeakMap;function Jt(i){let e=Be(i),t=new Qe(e.data,e.width,e.height,Qt,Xt);t.needsUpdate=!0;let r=Le(i);if(!r.length)return{frames:t,source:null,users:0};let s=new Qe(r[0].data,r[0].width,r[0].height);return s.mipmaps=r,s.magFilter=Nt,s.minFilter=Yt,s.needsUpdate=!0,{frames:t,source:{texture:s,placement:ie(r[0]),linear:!1},users:0}}var Q=class{#e=new Map;get(e){let t=this.#e.get(e);return t||(t=de.get(e)??Jt(e),t.users++,de.set(e,t),this.#e.set(e,t)),t}release(e){for(let[t,r]of this.#e)!e&&!t.disposed||(this.#e.delete(t),!--r.users&&(de.delete(t),r.frames.dispose(),r.source?.texture.dispose()))}};function Je(i){let e=i.image;if(!e)return null;let t="videoWidth"in e?{width:e.videoWidth,height:e.videoHeight}:ge(e);if(!t.width||!t.height)return null;i.matrixAutoUpdate&&i.updateMatrix();let[r,s,,o,n,,c,l]=i.matrix.elements,a=i.flipY||i.isRenderTargetTexture,u={...ie({width:t.width*Math.hypot(r,s),height:t.height*Math.hypot(o,n)}),matrix:a?[r,s,-o,-n,c+o,l+n]:[r,s,o,n,c,l],straight:!i.premultiplyAlpha},d=i.isRenderTargetTexture||i.colorSpace!==Zt&&!("isVideoTexture"in i);return{texture:i,placement:u,linear:d}}var J=class{#e;#t=[];constructor(e){this.#e=e}take(e){let t=0;for(;this.#t[t]??={meshes:[],taken:0},!(256<<t>=e);t++);let r=this.#t[t];r.meshes[r.taken]??=this.#e(256<<t);let s=r.meshes[r.taken++];return s.visible=!0,s}restock(){for(let e of this.#t)for(;e.taken;)e.meshes[--e.taken].visible=!1}dispose(){for(let{meshes:e}of this.#t.splice(0))for(let t of e)t.removeFromParent().dispose()}};import{Matrix4 as et,Quaternion as tt,Vector3 as fe,Vector4 as Kt}from"three";var er=500,tr=.1,Ke=new fe(1,1,1),S=new fe,rr=new tt,k=new et,sr=new Kt,K=class{camera={x:0,y:0,z:0,width:0,height:0,orientation:new tt,fov:0,near:0,far:0};up=[0,1,0];inHeadset=!1;pixelRatio=1;metre=1;#e=new et;#t=new fe;#r=[];look(e,t,r){let{xr:s}=e,o=e.getRenderTarget(),n=this.#t;t.updateWorldMatrix(!0,!1),r.updateWorldMatrix(!0,!1),this.inHeadset=s.enabled&&s.isPresenting,this.inHeadset&&s.cameraAutoUpdate&&s.updateCamera(t),this.#r[0]=t;let l=this.inHeadset&&s.getCamera().cameras.length>0?s.getCamera().cameras:this.#r,a=l[0].viewport??o?.viewport??e.getViewport(sr);this.pixelRatio=o?1:e.getPixelRatio();let u=this.#e.copy(l[0].matrixWorld);n.setScalar(0);for(let x of l)n.add(S.setFromMatrixPosition(x.matrixWorld));u.setPosition(n.divideScalar(l.length));let d=l[0].projectionMatrix.elements,h=d[15]===1,f=h?2*er/d[5]:0;u.multiply(k.makeTranslation(0,0,f));let b=Math.abs(a.w/2*d[5]*(f||1)),{near:v=0,far:y=0}=l[0];this.#s(l,b,this.inHeadset?tr:v,h);let p=this.camera;u.premultiply(k.copy(r.matrixWorld).invert()).decompose(n,p.orientation,S),this.metre=Math.abs(S.z),p.x=n.x,p.y=n.y,p.z=n.z,p.near=(v+f)*this.metre,p.far=y&&(y+f)*this.metre,S.set(0,1,0),(h?S.applyQuaternion(p.orientation):S).toArray(this.up)}place({camera:e,flat:t},r){r.identity(),!t&&(k.compose(S.copy(e),rr.copy(e.orientation),Ke).invert(),r.compose(this.#t,this.camera.orientation,Ke).multiply(k))}#s(e,t,r,s){let o=0,n=0;for(let c of e){let l=c.projectionMatrix.elements;k.copy(this.#e).invert().multiply(c.matrixWorld);for(let a=0;a<8;a++){let u=a&4?r:r+1e3,d=s?1:u,h=((a&1?d:-d)+l[8]*u-l[12])/l[0],f=((a&2?d:-d)+l[9]*u-l[13])/l[5];S.set(h,f,-u).applyMatrix4(k),o=Math.max(o,Math.abs(S.x/S.z)),n=Math.max(n,Math.abs(S.y/S.z))}}this.camera.width=2*t*o,this.camera.height=2*t*n,this.camera.fov=Math.atan(n)*360/Math.PI}};var nr=.5,ir=2**-20,me=class i extends or{world;selection;sprites;meshes;softness;depthTexture;nearFade;#e=new K;#t=new G;#r={a:1,b:0,c:0,d:1,e:0,f:0};#s=new j;#n=new Q;#o=new q;#l=[];#u=this.#a(e=>new L(new C(e),"ribbons",this.#o));#h=this.#a(e=>new L(new D(e,null),"sprites",this.#o));#c={cube:this.#p("cube"),shard:this.#p("shard")};#i="";#d=0;#f=!1;constructor(e,t={}){if(super(),e?.dimensions!==3)throw new Error("mote: MoteObject needs a world from createWorld({ dimensions: 3 })");this.name="mote",this.world=e,this.selection=t.selection??null,this.sprites=t.sprites??{},this.meshes=t.meshes??{},this.softness=t.softness??0,this.depthTexture=t.depthTexture??null,this.nearFade=t.nearFade??null;for(let r of[this.#h,this.#u,this.#c.cube.own])r.take(0).visible=!1}get view(){return this.#e.camera}update(e,t){if(this.#f)return;if(!e?.properties)throw new Error("mote: MoteObject.update needs a WebGLRenderer, and then a camera");let r=this.#e;r.look(e,t,this),this.#r.a=this.#r.d=r.pixelRatio,this.#o.opaque=ne(e,this),this.#o.softness=this.softness,this.#o.depthTexture=this.depthTexture,this.#n.release(!1),this.#i="",this.#d=0;for(let c of this.#l)c.restock();let{world:s,selection:o}=this,n=(this.nearFade??(r.inHeadset?nr:0))*r.metre;for(let c of o?s.select(r.camera,o):s.batches(r.camera))c.view.flat&&(r.inHeadset||c.material.mesh)||this.#x(c,n);if(this.#i)throw ye(this.#i)}clone(){return new i(this.world,this).copy(this,!1)}dispose(){this.#f=!0;for(let e of this.#l)e.dispose();this.#n.release(!0),this.#o.dispose(),this.dispatchEvent({type:"dispose"})}#x(e,t){let{material:r,view:s}=e,{sheet:o,mesh:n}=r,c=n&&this.meshes[n];if(c){let M=this.#c[n].hosts.take(e.length);M.fill(e,c,t),M.castShadow=this.castShadow,M.receiveShadow=this.receiveShadow,this.#m(M,s,!0);return}let l=o&&this.#n.get(o),a=o?.name?this.#g(o.name):l?.source??null;if(o&&!a)return;let{camera:u,pixelRatio:d,up:h,inHeadset:f}=this.#e,b=u.width*d,v=u.height*d;this.#t.set(s,this.#r,b,v);let y=a&&r.kind==="ribbons";y&&this.#s.ribbons(e,this.#t,a.placement);let p=y?this.#s.count/3:e.length,x=r.factors?null:r.blend,F=(x==="overlay"||x==="multiply"&&!this.#o.opaque)&&!f?Math.ceil(p/xe):p;for(let M=0;M<p;M+=F){let ee=Math.min(F,p-M),T=(y?this.#u:n?this.#c[n].own:this.#h).take(ee);T.geometry instanceof C?T.geometry.fill(this.#s,M,ee):T.geometry.fill(e,M,ee),T.values.setLens(this.#t),T.values.setTarget(b,v,-1),T.values.set("up",h),T.dress(e,l?.frames??null,a,t),this.#m(T,s,T.solid)}}#g(e){let t=be(this.sprites,e);return t||(this.#i||=e),t?Je(t):null}#m(e,t,r){e.renderOrder=++this.#d*ir+(r?0:.5),e.layers=this.layers,this.#e.place(t,e.matrix),e.updateMatrixWorld(!0)}#p(e){return{own:this.#a(t=>new L(new D(t,e),"meshes",this.#o)),hosts:this.#a(t=>new Z(t,e))}}#a(e){let t=new J(r=>{let s=e(r);return s.frustumCulled=!1,s.matrixAutoUpdate=!1,s.raycast=()=>{},this.add(s),s});return this.#l.push(t),t}};export{me as MoteObject};
