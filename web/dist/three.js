import{Group as vr,LOD as wr,Matrix4 as Sr}from"three";import{checkKeys as Mr,checkOptions as Fr,number as dt,object as Se}from"./check.js";function Fe(i){return"naturalWidth"in i?{width:i.naturalWidth,height:i.naturalHeight}:i}function _e(i,e){return Object.hasOwn(i,e)?i[e]:void 0}function Te(i){return new Error(`mote: an effect uses the sprite ${JSON.stringify(i)}, which is not in the renderer's sprites`)}function Ae(i,e,t){let r=i.frames[e];return r.width||(r.u1-r.u0)*(i.inPixels?1:t.width)}function ze(i,e,t){let r=i.frames[e];return r.height||(r.v1-r.v0)*(i.inPixels?1:t.height)}function D(i){return i.sheet?.name||i.filter==="nearest"?0:4}function Ue(i,e,t){return Math.min(Math.max(31-Math.clz32(Math.min(i,64)*Math.SQRT2),e),t)}function Re(i){return!i.factors&&(i.blend==="add"||i.blend==="screen")}import{Layers as xr,REVISION as br}from"three";var R=(i,e)=>({source:i,destination:e}),ft={normal:R("one","one-minus-src-alpha"),add:R("one","one"),screen:R("one","one-minus-src-color"),multiply:R("dst-color","one-minus-src-alpha"),overlay:R("one","one-minus-src-alpha")},Ce="WEBGL_multisampled_render_to_texture",re=R("dst-color","src-color");function Oe(i){return i.factors??ft[i.blend]}var Pe=16;var I=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,t,r,s){let{matrix:n,eye:o,axes:c}=this,l=Math.sqrt(Math.abs(t.a*t.d-t.b*t.c));if(n.fill(0),this.flat=e.flat,e.flat){let a=e.matrix;n[0]=a[0],n[1]=a[1],n[4]=a[2],n[5]=a[3],n[12]=a[4],n[13]=a[5],n[15]=1,this.focal=Math.sqrt(a[0]*a[0]+a[1]*a[1])*l}else{let{camera:a}=e,{near:h,far:m,orientation:u}=a,d=a.width>0&&a.height>0,y=(d?a.width:r/l)/2,w=(d?a.height:s/l)/2,g=w/Math.tan(a.fov*Math.PI/360),p=m?(m+h)/(m-h):1;o[0]=a.x,o[1]=a.y,o[2]=a.z,se(c,u.x,u.y,u.z,u.w);for(let x=0;x<3;x++){let v=-c[6+x];n[4*x]=y*v+g*c[x],n[4*x+1]=w*v-g*c[3+x],n[4*x+2]=p*v,n[4*x+3]=v;for(let F=0;F<4;F++)n[12+F]-=n[4*x+F]*o[x]}n[14]-=h*(p+1),this.focal=g*l,this.near=h,this.far=m||1/0}for(let a=0;a<16;a+=4){let h=n[a];n[a]=t.a*h+t.c*n[a+1]+t.e*n[a+3],n[a+1]=t.b*h+t.d*n[a+1]+t.f*n[a+3]}}depth(e,t,r){let{eye:s,axes:n}=this;return(s[0]-e)*n[6]+(s[1]-t)*n[7]+(s[2]-r)*n[8]}pixels(e,t,r){return this.flat?this.focal:this.focal/Math.max(this.depth(e,t,r),this.near)}project(e,t,r,s,n){let o=this.matrix,c=o[3]*e+o[7]*t+o[11]*r+o[15];return s[n]=(o[0]*e+o[4]*t+o[8]*r+o[12])/c,s[n+1]=(o[1]*e+o[5]*t+o[9]*r+o[13])/c,this.flat||c>=this.near&&c<=this.far}};function se(i,e,t,r,s){i[0]=1-2*(t*t+r*r),i[1]=2*(e*t+r*s),i[2]=2*(e*r-t*s),i[3]=2*(e*t-r*s),i[4]=1-2*(e*e+r*r),i[5]=2*(t*r+e*s),i[6]=2*(e*r+t*s),i[7]=2*(t*r-e*s),i[8]=1-2*(e*e+t*t)}var C=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var ne={cube:{points:[0,1,2,3,4,5,6,7].map(i=>[(i&1)-.5,(i>>1&1)-.5,(i>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},j=[],oe=[],$=new Float64Array(9),M=new Float64Array(24),Be=new Float64Array(4);function ke(i,e,t){let{floats:r,words:s,at:n}=i,{eye:o}=e;if(e.flat)return;let c=0;for(let a=0;a<i.length;a++){let h=r[n.x+a],m=r[n.y+a],u=r[n.z+a];oe[a]=(h-o[0])**2+(m-o[1])**2+(u-o[2])**2,Math.abs(r[n.width+a])*e.pixels(h,m,u)>=.5&&(j[c++]=a)}j.length=c,j.sort((a,h)=>oe[h]-oe[a]);let l=ne[i.material.mesh??"cube"];for(let a of j){let h=Math.abs(r[n.width+a]);se($,r[n.turnX+a],r[n.turnY+a],r[n.turnZ+a],r[n.turnW+a]);for(let m=0;m<l.points.length;m++){let u=l.points[m];for(let d=0;d<3;d++){let y=r[(d===0?n.x:d===1?n.y:n.z)+a];M[3*m+d]=y+h*(u[0]*$[d]+u[1]*$[3+d]+u[2]*$[6+d])}}for(let m of l.faces)pt(m,o,s[n.color+a]|0)&&t(m,M,Be)}}function pt(i,e,t){let r=3*i[0],s=3*i[1],n=3*i[2],o=0,c=0,l=0;for(let h=0;h<3;h++){let m=(h+1)%3,u=(h+2)%3,d=(M[s+m]-M[r+m])*(M[n+u]-M[r+u])-(M[s+u]-M[r+u])*(M[n+m]-M[r+m]);o+=d*(e[h]-M[r+h]),c+=d*xt[h],l+=d*d}let a=.65+.35*c/Math.sqrt(l);for(let h=0;h<4;h++)Be[h]=(t>>8*h&255)/255*(h<3?a:1);return o>0}var xt=[2/7,6/7,3/7];var b={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},V=class extends C{#e=new Float64Array(9);build(e,t,r){let{floats:s,words:n,at:o,length:c}=e;this.reset(2*c*b.size);for(let l=0,a=1;l<c;l=a++){for(;a<c&&n[o.joined+a];)a++;s[o.along+l]<=s[o.along+a-1]?this.#t(e,t,r,l,a,1):this.#t(e,t,r,a-1,l-1,-1)}}#t(e,t,r,s,n,o){let c=e.at.frame?e.words[e.at.frame+s]:e.firstFrame,l=this.#e,a=s;for(let h=s+o;h!==n;h+=o){if(!this.#r(e,t,a,h))continue;let m=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(a===s||m<-.5)a!==s&&this.#s(e,t,r,c,a,0,1),this.#s(e,t,r,c,a,3,0);else{for(let u=0;u<3;u++)l[6+u]=(l[u]+l[3+u])/(1+m);this.#s(e,t,r,c,a,6,1)}for(let u=0;u<3;u++)l[u]=l[3+u];a=h}a!==s&&this.#s(e,t,r,c,a,0,1)}#r({floats:e,at:t},r,s,n){let o=e[t.x+s],c=e[t.y+s],l=t.z&&e[t.z+s],a=e[t.x+n]-o,h=e[t.y+n]-c,m=t.z&&e[t.z+n]-l,u=r.flat?0:r.eye[0]-o,d=r.flat?0:r.eye[1]-c,y=r.flat?-1:r.eye[2]-l,w=d*m-y*h,g=y*a-u*m,p=u*h-d*a,x=Math.sqrt(w*w+g*g+p*p);return this.#e[3]=w/x,this.#e[4]=g/x,this.#e[5]=p/x,x/Math.sqrt(u*u+d*d+y*y)*r.pixels(o,c,l)>=.01}#s(e,t,r,s,n,o,c){let{floats:l,words:a,at:h,material:m}=e,{data:u,length:d}=this;u[d]=l[h.x+n],u[d+1]=l[h.y+n],u[d+2]=h.z&&l[h.z+n];let y=t.pixels(u[d],u[d+1],u[d+2]),w=m.native?Ae(m.sheet,s,r):1,g=Math.abs(l[h.width+n])*w*y,p=Math.max(g,1);for(let v=0;v<3;v++){let F=this.#e[o+v]*p/y/2;u[d+b.bottom+v]=u[d+v]+F,u[d+v]-=F}let x=a[h.color+n]|0;for(let v=0;v<4;v++)u[d+b.color+v]=(x>>8*v&255)/255*Math.min(g,1);u[d+b.u]=1-l[h.along+n],u[d+b.pixels]=p,u[d+b.frame]=s,u[d+b.joined]=c,this.length+=b.size}};var Ge=[["vertexPosition",3,0],["vertexColor",4,3],["vertexMapping",4,7]],T=11,O=new V,H=class extends C{get count(){return this.length/T}ribbons(e,t,r){O.build(e,t,r);let{data:s}=O,n=D(e.material);this.reset(O.length/b.size*6*T);let o=0,c=0;for(let l=0;l<O.length;l+=b.size){if(s[l+b.joined]){let a=Math.max(s[l+b.pixels],s[l-b.size+b.pixels]),h=ze(e.material.sheet,s[l+b.frame],r)/a,m=Ue(h,e.view.detail,n),u=Ee(t,o,c,l+b.top);if(u&&(this.#e(o,c,l,0,m),o=l),Ee(t,o,c,l+b.bottom))this.#e(o,c,l,1,m);else{if(u)continue;o=l}}else o=l;c=l}}meshes(e,t){this.reset(e.length*18*T),ke(e,t,this.#r)}lines(e){let t=this.reset(e.length*2*T);for(let{from:r,to:s,color:n}of e){let[o,c,l,a]=[1,3,5,7].map(h=>Number.parseInt(n.slice(h,h+2),16)/255);for(let{x:h,y:m,z:u}of[r,s])t.set([h,m,u,o*a,c*a,l*a,a,0,0,0,0],this.length),this.length+=T}}#e(e,t,r,s,n){this.#t(e,0,n),this.#t(t,1,n),this.#t(r,s,n)}#t(e,t,r){let{data:s,length:n}=this,o=O.data;for(let c=0;c<3;c++)s[n+c]=o[e+t*b.bottom+c];for(let c=0;c<4;c++)s[n+3+c]=o[e+b.color+c];s[n+7]=o[e+b.u],s[n+8]=t,s[n+9]=o[e+b.frame],s[n+10]=r,this.length+=T}#r=(e,t,r)=>{for(let s=0;s<3*(e.length-2);s++){let n=e[s%3&&s%3+Math.floor(s/3)];for(let o=0;o<3;o++)this.data[this.length+o]=t[3*n+o];this.data.set(r,this.length+3),this.length+=T}}};function Ee(i,e,t,r){let{data:s}=O,n=0;for(let o=i.flat?2:0;o<3;o++){let c=(o+1)%3,l=(o+2)%3,a=(s[t+b.bottom+c]-s[e+c])*(s[r+l]-s[e+l])-(s[t+b.bottom+l]-s[e+l])*(s[r+c]-s[e+c]);n+=a*(i.flat?1:s[e+o]-i.eye[o])}return n>0}import{CustomBlending as zt,DoubleSide as Ut,DstAlphaFactor as Rt,DstColorFactor as Ct,FrontSide as Ot,Mesh as Pt,OneFactor as fe,OneMinusDstAlphaFactor as Qe,OneMinusDstColorFactor as Bt,OneMinusSrcAlphaFactor as Je,OneMinusSrcColorFactor as kt,ShaderMaterial as Et,Sphere as Gt,SrcAlphaFactor as Lt,SrcColorFactor as Wt,UniformsLib as Dt,UniformsUtils as It,UnsignedByteType as jt,Vector2 as $t,ZeroFactor as Ke}from"three";var z=[{column:"x",integer:!1},{column:"y",integer:!1},{column:"z",integer:!1},{column:"width",integer:!1},{column:"height",integer:!1},{column:"rotation",integer:!1},{column:"color",integer:!0},{column:"frame",integer:!0},{column:"turnX",integer:!1},{column:"turnY",integer:!1},{column:"turnZ",integer:!1},{column:"turnW",integer:!1}],q=[{column:"x",integer:!1},{column:"y",integer:!1},{column:"z",integer:!1},{column:"width",integer:!1},{column:"color",integer:!0},{column:"turnX",integer:!1},{column:"turnY",integer:!1},{column:"turnZ",integer:!1},{column:"turnW",integer:!1}];function ie({width:i,height:e}){return{width:i,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var bt={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,columns:1,inPixels:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isAdditive:1,hosted:1,textured:1,overlay:1,noBackdrop:1},f={},ae="",P=0;for(let[i,e]of Object.entries(bt))f[i]=P,ae+=`#define U_${i} (values[${P>>2}].${"xyzw".slice(P%4,P%4+e)})
`,P+=e;for(let[i,{column:e}]of z.entries())ae+=`#define HAS_${e} ((int(U_columns) & ${1<<i}) != 0)
`;var Le=Math.ceil(P/4),We=`uniform vec4 values[${Le}];
${ae}`,yt=["camera","axis","plane"],X=class{values=new Float32Array(4*Le);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,t){typeof t=="object"?this.values.set(t,f[e]):this.values[f[e]]=+t}setProjection(e){let{values:t}=this;t.set(e.matrix,f.toPixelsX),t.set(e.eye,f.eye);for(let r=0;r<3;r++)t[f.right+r]=e.axes[r],t[f.back+r]=e.axes[6+r];t[f.focal]=e.focal,t[f.near]=e.near,t[f.isFlat]=+e.flat}setTarget(e,t,r){let{values:s}=this;s[f.toClip]=2/e,s[f.toClip+1]=2*r/t,s[f.toClip+2]=-1,s[f.toClip+3]=-r}setMaterial(e){let{values:t}=this;t[f.textured]=+!!e?.sheet,t[f.brightness]=Math.min(e?.brightness??1,65504),t[f.isAdditive]=+!!(e&&Re(e)),t[f.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:t,at:r,firstFrame:s},n){let{values:o}=this,c=e.sheet;o.set(e.anchor,f.anchor),o[f.native]=+e.native,o[f.facing]=r.turnX&&yt.indexOf(e.facing),o[f.nearest]=+(e.filter==="nearest"),o[f.columns]=0;for(let l=0;l<z.length;l++)r[z[l].column]&&(o[f.columns]+=1<<l);o[f.firstFrame]=s,o[f.levels]=t.detail,o[f.levels+1]=D(e),o[f.hosted]=+!!c.name,o[f.inPixels]=+c.inPixels,o[f.pictureSize]=n.width,o[f.pictureSize+1]=n.height,o[f.resolution]=n.resolution,o[f.straight]=+n.straight,o.set(n.trim,f.trim),o.set(n.matrix,f.toTexture)}};import{DepthTexture as gt,NoColorSpace as vt,RGBFormat as wt,Vector2 as St,Vector4 as Mt,WebGLRenderTarget as Ft}from"three";var _t=new Mt,Tt=new St;function le(i,e){let t=i.getRenderTarget();return t?e.set(t.width,t.height):i.getDrawingBufferSize(e)}function ce(i,e){return e.parent?ce(i,e.parent):i.xr.getEnvironmentBlendMode()==="alpha-blend"?!1:!!e.background||i.getClearAlpha()===1}function De(i){if(!i.state.buffers.depth.getReversed())return!1;let{CLIP_DEPTH_MODE_EXT:e,ZERO_TO_ONE_EXT:t}=i.extensions.get("EXT_clip_control");return i.getContext().getParameter(e)===t}function he(i){let e=i.getRenderTarget();return!e||!i.extensions.has(Ce)?!0:!e.samples&&!("isXRRenderTarget"in e&&i.getContextAttributes()?.antialias)}var N=class{#e;#t="";capture(e,t){let r=e.getRenderTarget(),s=e.getContext(),n=t==="depth"?r?.depthTexture:null,{x:o,y:c}=le(e,Tt),l=n??r?.texture,a=l&&r&&!("isXRRenderTarget"in r)?l.colorSpace:vt,h=`${o} ${c} ${l?.type} ${l?.format} ${a}`;if(!this.#e||h!==this.#t){this.dispose(),this.#t=h,this.#e=new Ft(o,c,{depthBuffer:!!n,stencilBuffer:r?.stencilBuffer}),n&&(this.#e.depthTexture=new gt(o,c));let v=this.#e.depthTexture??this.#e.texture;l?Object.assign(v,{type:l.type,format:l.format,colorSpace:a}):s.getContextAttributes()?.alpha||Object.assign(v,{format:wt,internalFormat:"RGB8"})}let{state:m}=e,u=s.getParameter(s.DRAW_FRAMEBUFFER_BINDING);e.initRenderTarget(this.#e);let{__webglFramebuffer:d}=e.properties.get(this.#e),{x:y,y:w,z:g,w:p}=e.getCurrentViewport(_t);if(m.bindFramebuffer(s.FRAMEBUFFER,u),s.bindFramebuffer(s.READ_FRAMEBUFFER,u),!r)return e.copyFramebufferToTexture(this.#e.texture),this.#e.texture;s.bindFramebuffer(s.DRAW_FRAMEBUFFER,d);let x=n?s.DEPTH_BUFFER_BIT:s.COLOR_BUFFER_BIT;return s.blitFramebuffer(y,w,y+g,w+p,y,w,y+g,w+p,x,s.NEAREST),s.bindFramebuffer(s.DRAW_FRAMEBUFFER,u),this.#e.depthTexture??this.#e.texture}dispose(){this.#e?.dispose(),this.#e=void 0}},Z=class{opaque=!1;softness=0;depthTexture=null;#e=new N;#t=new N;#r=null;#s=-1;#o=null;color(e){return this.#e.capture(e,"color")}depth(e,t){let r=e.getRenderTarget()?.depthTexture;if(!r||this.depthTexture&&this.depthTexture!==r)return this.depthTexture;if(!he(e))return null;let{frame:s}=e.info.render;return(s!==this.#s||t!==this.#o)&&(this.#r=this.#t.capture(e,"depth")),this.#s=s,this.#o=t,this.#r}dispose(){this.#e.dispose(),this.#t.dispose()}};function ue(i){return i.map(({column:e,integer:t})=>`in ${t?"uint":"float"} a_${e};`).join(`
`)}var k=256;function Ie(i){let e=Math.ceil(2*i.frames.length/k),t=new Float32Array(4*k*e);for(let[r,s]of i.frames.entries())t.set([s.u0,s.v0,s.u1,s.v1,s.width,s.height],8*r);return{width:k,height:e,data:t}}function je(i){return[...new Set(Array.from({length:5},(t,r)=>i.image(r)))].filter(t=>t!==null)}var $e=i=>`${We}
${i} vec2 sheetUV;
${i} vec4 color;
${i} vec4 edges;
${i} float level;
`,Ve=`${$e("out")}
uniform highp sampler2D frames;
vec2 frameSize;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame % ${k}, 2 * frame / ${k});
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
`,He=`${Ve}
${ue(z)}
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
`,me=`${Ve}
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
`,qe=`${$e("in")}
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
`;var de=.3,Xe=`#include <common>
#include <logdepthbuf_pars_STAGE>
#include <clipping_planes_pars_STAGE>
#include <fog_pars_STAGE>
uniform float nearFade;
varying vec3 fromEye;
varying vec3 viewPosition;
float nearOpacity(vec3 v) {
  return nearFade > 0. ? smoothstep(${de} * nearFade, nearFade, length(v)) : 1.;
}
`,At=`${me}
${ue(q)}
vec3 rotate(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}
vec3 meshCorner() {
  center = vec3(a_x, a_y, a_z);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  color.rgb *= .65 + .05 * dot(rotate(normal), vec3(2, 6, 3));
  return center + abs(a_width) * sign(color.a) * nearOpacity(center - U_eye) * rotate(vertexPosition);
}
`;function Ne(i){return`${Xe.replaceAll("STAGE","vertex")}
${{sprites:He,ribbons:me,meshes:At}[i]}
void main() {
  vec3 p = ${i==="meshes"?"meshCorner":"corner"}();
  vec4 mvPosition = modelViewMatrix * vec4(p, 1);
  gl_Position = U_isFlat > 0. ? toClip(p) : projectionMatrix * mvPosition;
  fromEye = (U_facing == 0. ? center : p) - U_eye;
  viewPosition = mvPosition.xyz;
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}`}var Ze=`${Xe.replaceAll("STAGE","fragment")}
${qe}
uniform highp sampler2D sceneDepth;
uniform mat4 projectionMatrix;
uniform vec2 targetSize;
uniform float softness;
uniform bool zeroToOne, linearTexels, takesFogColor, clamps;

// How much deeper than this fragment the scene is.
float depthGap() {
  float z = textureLod(sceneDepth, gl_FragCoord.xy / targetSize, 0.).r, deeper = -1.;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  if (!isOrthographic) return exp2(2. * z / logDepthBufFC) - 1. + viewPosition.z;
#endif
#if !defined(USE_REVERSED_DEPTH_BUFFER) && !defined(USE_REVERSEDEPTHBUF)
  deeper = 1.;
#endif
  if (!zeroToOne) z = 2. * z - 1.;
  // The points whose depth is z form a plane, which this fragment's ray meets.
  vec4 plane = vec4(0, 0, -deeper, deeper * z) * projectionMatrix;
  vec3 ray = projectionMatrix[2].w == 0. ? vec3(0, 0, -1) : viewPosition / -viewPosition.z;
  return dot(plane, vec4(viewPosition, 1)) / max(abs(dot(plane.xyz, ray)), 1e-20);
}

void main() {
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
  vec4 s = texel();
  if (linearTexels) {
    float alpha = U_straight > 0. ? max(s.a, 1e-6) : 1.;
    s.rgb = sRGBTransferOETF(s / alpha).rgb * alpha;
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
  if (encoded || clamps) s = clampColor(s);

  if (U_isFlat == 0.) {
#ifdef USE_FOG
#ifdef FOG_EXP2
    float fog = 1. - exp(-pow2(fogDensity * viewPosition.z));
#else
    float fog = smoothstep(fogNear, fogFar, -viewPosition.z);
#endif
    s = mix(s, takesFogColor ? vec4(fogColor, 1) * s.a : vec4(0), fog);
#endif
    if (U_textured > 0.) s *= nearOpacity(fromEye);
    if (softness > 0.) s *= saturate(depthGap() / softness);
  }
  gl_FragColor = U_overlay > 0. ? overlay(s) : s;
}`;var Ye={zero:Ke,one:fe,"src-color":Wt,"one-minus-src-color":kt,"src-alpha":Lt,"one-minus-src-alpha":Je,"dst-alpha":Rt,"one-minus-dst-alpha":Qe,"dst-color":Ct,"one-minus-dst-color":Bt},Vt=[0,12],U=class extends Pt{values=new X;#e;#t={values:{value:this.values.values},sheet:{value:null},frames:{value:null},backdrop:{value:null},sceneDepth:{value:null},targetSize:{value:new $t},zeroToOne:{value:!1},softness:{value:0},nearFade:{value:0},linearTexels:{value:!1},takesFogColor:{value:!1},clamps:{value:!1}};#r=null;#s=re;#o=!1;constructor(e,t,r){super(e,[]),this.#e=r,e.boundingSphere=new Gt;let s={...It.clone(Dt.fog),...this.#t};for(let n of[0,1])e.addGroup(0,1/0,n),this.material[n]=new Et({name:`mote ${t}`,uniforms:s,vertexShader:Ne(t),fragmentShader:Ze,precision:"highp",transparent:!0,blending:zt,blendSrc:Qe,blendDst:fe,side:t==="meshes"?Ot:Ut,forceSinglePass:!0,depthWrite:!1,fog:!0,clipping:!0})}get writesDepth(){return this.material[0].depthWrite}setBatch(e,t,r,s){let{material:n,view:o}=e,c=this.#t,l=n.factors?null:n.blend;this.#s=Oe(n),this.#r=l,this.#o=!o.flat&&n.kind!=="meshes"&&n.facing!=="plane",this.values.setMaterial(n),r&&this.values.setSheet(e,r.placement),n.sheet?.name&&n.filter==="linear"&&this.values.set("levels",Vt),c.sheet.value=r?.texture??null,c.frames.value=t,c.nearFade.value=s,c.linearTexels.value=!!r?.linear,c.takesFogColor.value=l==="normal",c.clamps.value=l!=="normal"&&l!=="add";let a=this.material[0],h=this.material[1];a.depthWrite=n.kind==="meshes"&&l==="normal",a.depthTest=h.depthTest=!o.flat,h.visible=l==="multiply"&&!this.#e.opaque}orderPasses(e){let{groups:t}=this.geometry;t[0].materialIndex=e?1:0,t[1].materialIndex=e?0:1}onBeforeRender(e,t,r){let s=this.#t,{softness:n,opaque:o}=this.#e,c=this.#o&&n>0?this.#e.depth(e,r):null;s.sceneDepth.value=c,s.zeroToOne.value=!!c&&De(e),s.softness.value=c?n:0,le(e,s.targetSize.value);let l=this.material[0],a=this.#r==="overlay"&&!he(e),{source:h,destination:m}=a?re:this.#s;s.backdrop.value=this.#r==="overlay"&&!a?this.#e.color(e):null,this.values.set("noBackdrop",a),l.blendSrc=Ye[h],l.blendDst=Ye[m];let u=e.getRenderTarget(),d=a||this.#r==="multiply"||o&&!this.#r,y=this.#r==="add"&&!!u&&u.texture.type!==jt;l.blendSrcAlpha=d?Ke:l.blendSrc,l.blendDstAlpha=d?fe:y?Je:l.blendDst}dispose(){this.geometry.dispose();for(let e of this.material)e.dispose()}};import{Matrix4 as tt,Quaternion as rt,Vector3 as pe,Vector4 as Ht}from"three";var qt=500,Xt=.1,et=new pe(1,1,1),S=new pe,Nt=new rt,B=new tt,Zt=new Ht,Y=class{camera={x:0,y:0,z:0,width:0,height:0,orientation:new rt,fov:0,near:0,far:0};up=[0,1,0];inHeadset=!1;pixelRatio=1;metre=1;#e=new tt;#t=new pe;#r=[];set(e,t,r){let{xr:s}=e,n=e.getRenderTarget(),o=this.#t;this.inHeadset=s.enabled&&s.isPresenting,this.#r[0]=t;let l=this.inHeadset&&s.getCamera().cameras.length>0?s.getCamera().cameras:this.#r,a=l[0].viewport??n?.viewport??e.getViewport(Zt);this.pixelRatio=n||l[0].viewport?1:e.getPixelRatio();let h=this.#e.copy(l[0].matrixWorld);o.setScalar(0);for(let x of l)o.add(S.setFromMatrixPosition(x.matrixWorld));h.setPosition(o.divideScalar(l.length));let m=l[0].projectionMatrix.elements,u=m[15]===1,d=u?2*qt/m[5]:0;h.multiply(B.makeTranslation(0,0,d));let y=Math.abs(a.w/2*m[5]*(d||1)),{near:w=0,far:g=0}=l[0];this.#s(l,y,this.inHeadset?Xt:w,u);let p=this.camera;h.premultiply(B.copy(r.matrixWorld).invert()).decompose(o,p.orientation,S),this.metre=Math.abs(S.z),p.x=o.x,p.y=o.y,p.z=o.z,p.near=(w+d)*this.metre,p.far=g&&(g+d)*this.metre,S.set(0,1,0),(u?S.applyQuaternion(p.orientation):S).toArray(this.up)}layerMatrix({camera:e,flat:t},r){r.identity(),!t&&(B.compose(S.copy(e),Nt.copy(e.orientation),et).invert(),r.compose(this.#t,this.camera.orientation,et).multiply(B))}#s(e,t,r,s){let n=0,o=0;for(let c of e){let l=c.projectionMatrix.elements;B.copy(this.#e).invert().multiply(c.matrixWorld);for(let a=0;a<8;a++){let h=a&4?r:r+1e3,m=s?1:h,u=((a&1?m:-m)+l[8]*h-l[12])/l[0],d=((a&2?m:-m)+l[9]*h-l[13])/l[5];S.set(u,d,-h).applyMatrix4(B),n=Math.max(n,Math.abs(S.x/S.z)),o=Math.max(o,Math.abs(S.y/S.z))}}this.camera.width=2*t*n,this.camera.height=2*t*o,this.camera.fov=Math.atan(o)*360/Math.PI}};import{BufferGeometry as st,DynamicDrawUsage as ot,Float32BufferAttribute as Yt,InstancedBufferAttribute as Qt,InstancedBufferGeometry as Jt,InterleavedBuffer as Kt,InterleavedBufferAttribute as er}from"three";function L(i,e){i.clearUpdateRanges(),i.addUpdateRange(0,e),i.needsUpdate=!0}function xe(i){let{points:e,faces:t}=ne[i],s=t.flatMap(o=>o.slice(2).flatMap((c,l)=>[o[0],o[l+1],c])).flatMap(o=>e[o]),n=new st().setAttribute("position",new Yt(s,3));return n.computeVertexNormals(),n}var E=class extends Jt{#e;#t;constructor(e,t){if(super(),this.#e=t?q:z,this.#t=this.#e.map(({column:r,integer:s})=>{let n=new Qt(new(s?Uint32Array:Float32Array)(e),1);return this.setAttribute(`a_${r}`,n.setUsage(ot)),n}),t){let{position:r,normal:s}=xe(t).attributes;this.setAttribute("vertexPosition",r).setAttribute("normal",s).setDrawRange(0,r.count)}else this.setIndex([0,1,2,2,1,3])}fill({at:e,floats:t,words:r},s,n){for(let o=0;o<this.#e.length;o++){let{column:c,integer:l}=this.#e[o];if(!e[c])continue;let a=e[c]+s;this.#t[o].array.set((l?r:t).subarray(a,a+n)),L(this.#t[o],n)}this.instanceCount=n}},Q=3*T,G=class extends st{#e;constructor(e){super(),this.#e=new Kt(new Float32Array(e*Q),T).setUsage(ot);for(let[t,r,s]of Ge)this.setAttribute(t,new er(this.#e,r,s))}fill({data:e},t,r){this.#e.array.set(e.subarray(t*Q,(t+r)*Q)),L(this.#e,r*Q),this.setDrawRange(0,3*r)}};import{Color as tr,DynamicDrawUsage as nt,InstancedBufferAttribute as rr,InstancedMesh as sr,MathUtils as or,Matrix4 as nr,Quaternion as ir,Sphere as ar,SRGBColorSpace as lr,Vector3 as ct}from"three";var be=new ct,it=new ir,at=new ct,cr=new nr,lt=new tr,J=class extends sr{#e;constructor(e,t){super(xe(t),[],e),this.#e=this.geometry,this.instanceMatrix.setUsage(nt),this.instanceColor=new rr(new Float32Array(3*e),3).setUsage(nt),this.boundingSphere=new ar}fill({floats:e,words:t,at:r,length:s,material:n,view:o},c,l){this.geometry=c.geometry??this.#e,this.material=c.material;for(let a=0;a<s;a++){let h=t[r.color+a]|0,m=h>>>24,u=m||1;be.set(e[r.x+a],e[r.y+a],e[r.z+a]),it.set(e[r.turnX+a],e[r.turnY+a],e[r.turnZ+a],e[r.turnW+a]);let d=or.smoothstep(be.distanceTo(o.camera),de*l,l);at.setScalar(Math.abs(e[r.width+a])*d*m/255),lt.setRGB((h&255)/u,(h>>8&255)/u,(h>>16&255)/u,lr),this.setMatrixAt(a,cr.compose(be,it,at)),this.setColorAt(a,lt.multiplyScalar(n.brightness))}this.count=s,L(this.instanceMatrix,16*s),L(this.instanceColor,3*s)}dispose(){super.dispose(),this.#e.dispose()}};var K=class{#e;#t=[];constructor(e){this.#e=e}take(e){let t=0;for(;this.#t[t]??={meshes:[],taken:0},!(256<<t>=e);t++);let r=this.#t[t];return r.meshes[r.taken]??=this.#e(256<<t),r.meshes[r.taken++]}releaseAll(){for(let e of this.#t)e.taken=0}dispose(){for(let{meshes:e}of this.#t.splice(0))for(let t of e)t.removeFromParent().dispose()}};import{DataTexture as ht,FloatType as hr,LinearFilter as ur,LinearMipmapNearestFilter as mr,NoColorSpace as dr,RGBAFormat as fr}from"three";var ye=new WeakMap;function pr(i){let e=Ie(i),t=new ht(e.data,e.width,e.height,fr,hr);t.needsUpdate=!0;let r=je(i);if(!r.length)return{frames:t,source:null,users:0};let s=new ht(r[0].data,r[0].width,r[0].height);return s.mipmaps=r,s.magFilter=ur,s.minFilter=mr,s.needsUpdate=!0,{frames:t,source:{texture:s,placement:ie(r[0]),linear:!1},users:0}}var ee=class{#e=new Map;get(e){let t=this.#e.get(e);return t||(t=ye.get(e)??pr(e),t.users++,ye.set(e,t),this.#e.set(e,t)),t}release(e){for(let[t,r]of this.#e)!e&&!t.disposed||(this.#e.delete(t),!--r.users&&(ye.delete(t),r.frames.dispose(),r.source?.texture.dispose()))}};function ut(i){let e=i.image;if(!e)return null;let t="videoWidth"in e?{width:e.videoWidth,height:e.videoHeight}:Fe(e);if(!t.width||!t.height)return null;i.matrixAutoUpdate&&i.updateMatrix();let[r,s,,n,o,,c,l]=i.matrix.elements,a=i.flipY||i.isRenderTargetTexture,h={...ie({width:t.width*Math.hypot(r,s),height:t.height*Math.hypot(n,o)}),matrix:a?[r,s,-n,-o,c+n,l+o]:[r,s,n,o,c,l],straight:!i.premultiplyAlpha},m=i.isRenderTargetTexture||i.colorSpace!==dr&&!("isVideoTexture"in i);return{texture:i,placement:h,linear:m}}var yr=.5,gr=2**-20,ge=new I,ve=new H,we={a:1,b:0,c:0,d:1,e:0,f:0},W=class{adapter=new Y;missing="";#e;#t;#r;#s=new Z;#o=[];#i;#a;#l;#c=[];#n=0;constructor(e,t,r){this.#e=e,this.#t=t,this.#r=r;let s=this.#s,n=o=>({builtIn:this.#u(c=>new U(new E(c,o),"meshes",s)),overridden:this.#u(c=>new J(c,o))});this.#i=this.#u(o=>new U(new G(o),"ribbons",s)),this.#a=this.#u(o=>new U(new E(o,null),"sprites",s)),this.#l={cube:n("cube"),shard:n("shard")};for(let o of[this.#a,this.#i,this.#l.cube.builtIn])o.take(0)}fill(e,t,r,s){let{adapter:n}=this,o=this.#e,{world:c,selection:l}=o;n.set(e,t,o),this.#s.opaque=ce(e,o),this.#s.softness=o.softness,this.#s.depthTexture=r,this.hide(),this.missing="",this.#n=0;for(let h of this.#o)h.releaseAll();let a=(o.nearFade??(n.inHeadset?yr:0))*n.metre;for(let h of l?c.select(n.camera,l):c.batches(n.camera))h.view.flat&&(!s||n.inHeadset||h.material.mesh)||this.#m(h,a)}show(e,t,r){let s=br==="185"&&t.reversedDepth&&e.sortObjects;for(let n=0;n<this.#n;n++){let o=this.#c[n];o.visible=!0,o.layers=r,o.renderOrder=Math.abs(o.renderOrder)*(s?-1:1),o instanceof U&&o.orderPasses(s)}}hide(){for(let e=0;e<this.#n;e++)this.#c[e].visible=!1}dispose(){for(let e of this.#o)e.dispose();this.#s.dispose(),this.#c.length=this.#n=0}#m(e,t){let{material:r,view:s}=e,{sheet:n,mesh:o}=r,c=o&&this.#e.meshes[o];if(c){let _=this.#l[o].overridden.take(e.length);_.fill(e,c,t),_.castShadow=this.#e.castShadow,_.receiveShadow=this.#e.receiveShadow,this.#d(_,s,!0);return}let l=n&&this.#r.get(n),a=n?.name?this.#h(n.name):l?.source??null;if(n&&!a)return;let{camera:h,pixelRatio:m,up:u,inHeadset:d}=this.adapter,y=h.width*m,w=h.height*m;we.a=we.d=m,ge.set(s,we,y,w);let g=a&&r.kind==="ribbons";g&&ve.ribbons(e,ge,a.placement);let p=g?ve.count/3:e.length,x=r.factors?null:r.blend,F=(x==="overlay"||x==="multiply"&&!this.#s.opaque)&&!d?Math.ceil(p/Pe):p;for(let _=0;_<p;_+=F){let te=Math.min(F,p-_),A=(g?this.#i:o?this.#l[o].builtIn:this.#a).take(te);A.geometry instanceof G?A.geometry.fill(ve,_,te):A.geometry.fill(e,_,te),A.values.setProjection(ge),A.values.setTarget(y,w,-1),A.values.set("up",u),A.setBatch(e,l?.frames??null,a,t),this.#d(A,s,A.writesDepth)}}#h(e){let t=_e(this.#e.sprites,e);return t||(this.missing||=e),t?ut(t):null}#d(e,t,r){this.#c[this.#n++]=e,e.renderOrder=this.#n*gr+(r?0:.5),this.adapter.layerMatrix(t,e.matrix),e.updateMatrixWorld(!0)}#u(e){let t=new K(r=>{let s=e(r);return s.visible=!1,s.frustumCulled=!1,s.matrixAutoUpdate=!1,s.raycast=()=>{},this.#t.add(s),s});return this.#o.push(t),t}};function mt(i,e,t){let r=n=>t.some(o=>o!==e&&o.layers===n),s=n=>i.test(n)&&!r(n);return Object.assign(new xr,{mask:i.mask,test:s})}var _r=64,Tr={selection:Se,sprites:Se,meshes:(i,e)=>Mr(i,["cube","shard"],e),softness:dt,depthTexture:Se,nearFade:dt},Me=class i extends vr{world;selection;sprites;meshes;softness;depthTexture;nearFade;#e=new ee;#t=new wr;#r=new W(this,this.#t,this.#e);#s=[];#o=0;#i=null;#a=null;#l=new Sr;#c=null;#n=!1;constructor(e,t={}){if(super(),e?.dimensions!==3)throw new Error("mote: MoteObject needs a world from createWorld({ dimensions: 3 })");Fr(t,Tr,"MoteObject: options"),this.name="mote",this.world=e,this.selection=t.selection??null,this.sprites=t.sprites??{},this.meshes=t.meshes??{},this.softness=t.softness??0,this.depthTexture=t.depthTexture??null,this.nearFade=t.nearFade??null,this.#t.update=r=>this.#m(r),this.add(this.#t)}get view(){return this.#r.adapter.camera}update(e,t){if(this.#n)return;if(!e?.properties)throw new Error("mote: MoteObject.update needs a WebGLRenderer, and then a camera");let{xr:r}=e;t.updateWorldMatrix(!0,!1),this.#t.updateWorldMatrix(!0,!1),this.#t.layers=this.layers,r.enabled&&r.isPresenting&&r.cameraAutoUpdate&&r.updateCamera(t),this.#i=e,this.#a=t,this.#l.copy(t.matrixWorld),this.#c=e.getRenderTarget();for(let s of this.#s)s.camera=null;if(this.#o=0,this.#e.release(!1),this.#r.fill(e,t,this.depthTexture,!0),this.#r.missing)throw Te(this.#r.missing)}clone(){return new i(this.world,this).copy(this,!1)}dispose(){this.#n=!0,this.#i=null,this.#r.dispose();for(let{meshes:e}of this.#s.splice(0))e.dispose();this.#e.release(!0),this.dispatchEvent({type:"dispose"})}#m(e){let t=this.#i;if(!t)return;this.#r.hide();for(let{meshes:o}of this.#s)o.hide();let r=e===t.xr.getCamera(),{cameras:s}=e;if(s&&!r){for(let o of s)this.#h(t,o).show(t,e,mt(this.layers,o,s));return}((this.#r.adapter.inHeadset?r:e===this.#a&&e.matrixWorld.equals(this.#l))?this.#r:this.#h(t,e)).show(t,e,this.layers)}#h(e,t){let r=this.#s.find(o=>o.camera===t);if(!r){let o=this.#o++%_r;this.#s[o]??={camera:t,meshes:new W(this,this.#t,this.#e)},r=this.#s[o],r.camera=t}let s=t===this.#a,n=s||e.getRenderTarget()===this.#c;return r.meshes.fill(e,t,s?this.depthTexture:null,n),r.meshes}};export{Me as MoteObject};
