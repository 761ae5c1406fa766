import{Cache as Ue,RenderContainer as Xe,Texture as Le}from"pixi.js";function ne(i,e){return Object.hasOwn(i,e)?i[e]:void 0}function ie(i){return new Error(`mote: an effect uses the sprite ${JSON.stringify(i)}, which is not in the renderer's sprites`)}function N(i,e,t){let r=i.frames[e];return r.width||(r.u1-r.u0)*(i.inPixels?1:t.width)}function D(i,e,t){let r=i.frames[e];return r.height||(r.v1-r.v0)*(i.inPixels?1:t.height)}function I(i){return i.sheet?.name||i.filter==="nearest"?0:4}function se(i,e,t){return Math.min(Math.max(31-Math.clz32(Math.min(i,64)*Math.SQRT2),e),t)}function ae(i){return!i.factors&&(i.blend==="add"||i.blend==="screen")}var L=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,t,r,o){let{matrix:n,eye:s,axes:a}=this,l=Math.sqrt(Math.abs(t.a*t.d-t.b*t.c));if(n.fill(0),this.flat=e.flat,e.flat){let c=e.matrix;n[0]=c[0],n[1]=c[1],n[4]=c[2],n[5]=c[3],n[12]=c[4],n[13]=c[5],n[15]=1,this.focal=Math.sqrt(c[0]*c[0]+c[1]*c[1])*l}else{let{camera:c}=e,{near:f,far:u,orientation:h}=c,d=c.width>0&&c.height>0,y=(d?c.width:r/l)/2,_=(d?c.height:o/l)/2,g=_/Math.tan(c.fov*Math.PI/360),v=u?(u+f)/(u-f):1;s[0]=c.x,s[1]=c.y,s[2]=c.z,J(a,h.x,h.y,h.z,h.w);for(let x=0;x<3;x++){let b=-a[6+x];n[4*x]=y*b+g*a[x],n[4*x+1]=_*b-g*a[3+x],n[4*x+2]=v*b,n[4*x+3]=b;for(let E=0;E<4;E++)n[12+E]-=n[4*x+E]*s[x]}n[14]-=f*(v+1),this.focal=g*l,this.near=f,this.far=u||1/0}for(let c=0;c<16;c+=4){let f=n[c];n[c]=t.a*f+t.c*n[c+1]+t.e*n[c+3],n[c+1]=t.b*f+t.d*n[c+1]+t.f*n[c+3]}}depth(e,t,r){let{eye:o,axes:n}=this;return(o[0]-e)*n[6]+(o[1]-t)*n[7]+(o[2]-r)*n[8]}pixels(e,t,r){return this.flat?this.focal:this.focal/Math.max(this.depth(e,t,r),this.near)}project(e,t,r,o,n){let s=this.matrix,a=s[3]*e+s[7]*t+s[11]*r+s[15];return o[n]=(s[0]*e+s[4]*t+s[8]*r+s[12])/a,o[n+1]=(s[1]*e+s[5]*t+s[9]*r+s[13])/a,this.flat||a>=this.near&&a<=this.far}};function J(i,e,t,r,o){i[0]=1-2*(t*t+r*r),i[1]=2*(e*t+r*o),i[2]=2*(e*r-t*o),i[3]=2*(e*t-r*o),i[4]=1-2*(e*e+r*r),i[5]=2*(t*r+e*o),i[6]=2*(e*r+t*o),i[7]=2*(t*r-e*o),i[8]=1-2*(e*e+t*t)}var Pe={a:1,b:0,c:0,d:1,e:0,f:0},Q=new L,B=new Float64Array(2);function ce(i,e,t){let{floats:r,words:o,at:n,material:s}=e,{sheet:a,native:l}=s,c=s.kind==="sprites",[f,u]=s.anchor.map(h=>Math.abs(h-.5)+.5);Q.set(e.view,Pe,0,0);for(let h=0;h<e.length;h++){let d=r[n.x+h],y=r[n.y+h],_=n.z&&r[n.z+h];if(!r[n.width+h]||!Q.project(d,y,_,B,0))continue;let g=n.frame?o[n.frame+h]:e.firstFrame,v=a?N(a,g,t):1,x=a?D(a,g,t):1,b=r[n.width+h]*(l?v:1),E=n.height?r[n.height+h]*(l?x:1):b*x/v,F=(c?Math.sqrt((b*f)**2+(E*u)**2):Math.abs(b))*Q.pixels(d,y,_)+1;i.addFrame(B[0]-F,B[1]-F,B[0]+F,B[1]+F)}}import{Matrix as ke,State as Oe}from"pixi.js";var z=(i,e)=>({source:i,destination:e}),Me={normal:z("one","one-minus-src-alpha"),add:z("one","one"),screen:z("one","one-minus-src-color"),multiply:z("dst-color","one-minus-src-alpha"),overlay:z("one","one-minus-src-alpha")};function le(i){return i.factors??Me[i.blend]}var he=16;function fe({width:i,height:e}){return{width:i,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var Be={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,hasHeight:1,hasRotation:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isLight:1,hosted:1,textured:1,inPixels:1,overlay:1},m={},de="",w=0;for(let[i,e]of Object.entries(Be))m[i]=w,de+=`#define U_${i} (values[${w>>2}].${"xyzw".slice(w%4,w%4+e)})
`,w+=e;var ue=Math.ceil(w/4),me=`uniform vec4 values[${ue}];
${de}`,ze=["camera","axis","plane"],k=class{values=new Float32Array(4*ue);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,t){typeof t=="object"?this.values.set(t,m[e]):this.values[m[e]]=+t}setLens(e){let{values:t}=this;t.set(e.matrix,m.toPixelsX),t.set(e.eye,m.eye);for(let r=0;r<3;r++)t[m.right+r]=e.axes[r],t[m.back+r]=e.axes[6+r];t[m.focal]=e.focal,t[m.near]=e.near,t[m.isFlat]=+e.flat}setTarget(e,t,r){let{values:o}=this;o[m.toClip]=2/e,o[m.toClip+1]=2*r/t,o[m.toClip+2]=-1,o[m.toClip+3]=-r}setPaint(e){let{values:t}=this;t[m.textured]=+!!e?.sheet,t[m.brightness]=Math.min(e?.brightness??1,65504),t[m.isLight]=+!!(e&&ae(e)),t[m.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:t,at:r,firstFrame:o},n){let{values:s}=this,a=e.sheet;s.set(e.anchor,m.anchor),s[m.native]=+e.native,s[m.facing]=r.turnX&&ze.indexOf(e.facing),s[m.nearest]=+(e.filter==="nearest"),s[m.hasHeight]=Math.sign(r.height),s[m.hasRotation]=Math.sign(r.rotation),s[m.firstFrame]=r.frame?-1:o,s[m.levels]=t.detail,s[m.levels+1]=I(e),s[m.hosted]=+!!a.name,s[m.inPixels]=+a.inPixels,s[m.pictureSize]=n.width,s[m.pictureSize+1]=n.height,s[m.resolution]=n.resolution,s[m.straight]=+n.straight,s.set(n.trim,m.trim),s.set(n.matrix,m.toTexture)}};var A=["x","y","z","width","height","rotation","turnX","turnY","turnZ","turnW","color","frame"];function ee(i){return i==="color"||i==="frame"}var C=256;function pe(i){let e=Math.ceil(2*i.frames.length/C),t=new Float32Array(4*C*e);for(let[r,o]of i.frames.entries())t.set([o.u0,o.v0,o.u1,o.v1,o.width,o.height],8*r);return{width:C,height:e,data:t}}function xe(i){return[...new Set(Array.from({length:5},(t,r)=>i.image(r)))].filter(t=>t!==null)}var be=i=>`${me}
${i} vec2 spot;
${i} vec4 color;
flat ${i} vec4 edges;
flat ${i} float level;
`,ye=`${be("out")}
uniform highp sampler2D frames;
vec2 frameSize;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame % ${C}, 2 * frame / ${C});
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
`,ge=`${ye}
${A.map(i=>`in ${ee(i)?"uint":"float"} a_${i};`).join(`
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
`,ve=`${ye}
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
`,_e=`${be("in")}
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
`;var P=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var p={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},O=class extends P{#e=new Float64Array(9);cut(e,t,r){let{floats:o,words:n,at:s,length:a}=e;this.reset(2*a*p.size);for(let l=0,c=1;l<a;l=c++){for(;c<a&&n[s.joined+c];)c++;o[s.along+l]<=o[s.along+c-1]?this.#t(e,t,r,l,c,1):this.#t(e,t,r,c-1,l-1,-1)}}#t(e,t,r,o,n,s){let a=e.at.frame?e.words[e.at.frame+o]:e.firstFrame,l=this.#e,c=o;for(let f=o+s;f!==n;f+=s){if(!this.#o(e,t,c,f))continue;let u=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(c===o||u<-.5)c!==o&&this.#r(e,t,r,a,c,0,1),this.#r(e,t,r,a,c,3,0);else{for(let h=0;h<3;h++)l[6+h]=(l[h]+l[3+h])/(1+u);this.#r(e,t,r,a,c,6,1)}for(let h=0;h<3;h++)l[h]=l[3+h];c=f}c!==o&&this.#r(e,t,r,a,c,0,1)}#o({floats:e,at:t},r,o,n){let s=e[t.x+o],a=e[t.y+o],l=t.z&&e[t.z+o],c=e[t.x+n]-s,f=e[t.y+n]-a,u=t.z&&e[t.z+n]-l,h=r.flat?0:r.eye[0]-s,d=r.flat?0:r.eye[1]-a,y=r.flat?-1:r.eye[2]-l,_=d*u-y*f,g=y*c-h*u,v=h*f-d*c,x=Math.sqrt(_*_+g*g+v*v);return this.#e[3]=_/x,this.#e[4]=g/x,this.#e[5]=v/x,x/Math.sqrt(h*h+d*d+y*y)*r.pixels(s,a,l)>=.01}#r(e,t,r,o,n,s,a){let{floats:l,words:c,at:f,material:u}=e,{data:h,length:d}=this;h[d]=l[f.x+n],h[d+1]=l[f.y+n],h[d+2]=f.z&&l[f.z+n];let y=t.pixels(h[d],h[d+1],h[d+2]),_=u.native?N(u.sheet,o,r):1,g=Math.abs(l[f.width+n])*_*y,v=Math.max(g,1);for(let b=0;b<3;b++){let E=this.#e[s+b]*v/y/2;h[d+p.bottom+b]=h[d+b]+E,h[d+b]-=E}let x=c[f.color+n]|0;for(let b=0;b<4;b++)h[d+p.color+b]=(x>>8*b&255)/255*Math.min(g,1);h[d+p.u]=1-l[f.along+n],h[d+p.pixels]=v,h[d+p.frame]=o,h[d+p.joined]=a,this.length+=p.size}};var Ce={cube:{points:[0,1,2,3,4,5,6,7].map(i=>[(i&1)-.5,(i>>1&1)-.5,(i>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},X=[],te=[],$=new Float64Array(9),T=new Float64Array(24),Ee=new Float64Array(4);function Te(i,e,t){let{floats:r,words:o,at:n}=i,{eye:s}=e;if(e.flat)return;let a=0;for(let c=0;c<i.length;c++){let f=r[n.x+c],u=r[n.y+c],h=r[n.z+c];te[c]=(f-s[0])**2+(u-s[1])**2+(h-s[2])**2,Math.abs(r[n.width+c])*e.pixels(f,u,h)>=.5&&(X[a++]=c)}X.length=a,X.sort((c,f)=>te[f]-te[c]);let l=Ce[i.material.mesh??"cube"];for(let c of X){let f=Math.abs(r[n.width+c]);J($,r[n.turnX+c],r[n.turnY+c],r[n.turnZ+c],r[n.turnW+c]);for(let u=0;u<l.points.length;u++){let h=l.points[u];for(let d=0;d<3;d++){let y=r[(d===0?n.x:d===1?n.y:n.z)+c];T[3*u+d]=y+f*(h[0]*$[d]+h[1]*$[3+d]+h[2]*$[6+d])}}for(let u of l.faces)We(u,s,o[n.color+c]|0)&&t(u,T,Ee)}}function We(i,e,t){let r=3*i[0],o=3*i[1],n=3*i[2],s=0,a=0,l=0;for(let f=0;f<3;f++){let u=(f+1)%3,h=(f+2)%3,d=(T[o+u]-T[r+u])*(T[n+h]-T[r+h])-(T[o+h]-T[r+h])*(T[n+u]-T[r+u]);s+=d*(e[f]-T[r+f]),a+=d*Ge[f],l+=d*d}let c=.65+.35*a/Math.sqrt(l);for(let f=0;f<4;f++)Ee[f]=(t>>8*f&255)/255*(f<3?c:1);return s>0}var Ge=[2/7,6/7,3/7];var W=[["place",3,0],["ink",4,3],["mapping",4,7]],R=11,M=new O,Y=class extends P{get count(){return this.length/R}ribbons(e,t,r){M.cut(e,t,r);let{data:o}=M,n=I(e.material);this.reset(M.length/p.size*6*R);let s=0,a=0;for(let l=0;l<M.length;l+=p.size){if(o[l+p.joined]){let c=Math.max(o[l+p.pixels],o[l-p.size+p.pixels]),f=D(e.material.sheet,o[l+p.frame],r)/c,u=se(f,e.view.detail,n),h=Ae(t,s,a,l+p.top);if(h&&(this.#e(s,a,l,0,u),s=l),Ae(t,s,a,l+p.bottom))this.#e(s,a,l,1,u);else{if(h)continue;s=l}}else s=l;a=l}}meshes(e,t){this.reset(e.length*18*R),Te(e,t,this.#o)}lines(e){let t=this.reset(e.length*2*R);for(let{from:r,to:o,color:n}of e){let[s,a,l,c]=[1,3,5,7].map(f=>Number.parseInt(n.slice(f,f+2),16)/255);for(let{x:f,y:u,z:h}of[r,o])t.set([f,u,h,s*c,a*c,l*c,c,0,0,0,0],this.length),this.length+=R}}#e(e,t,r,o,n){this.#t(e,0,n),this.#t(t,1,n),this.#t(r,o,n)}#t(e,t,r){let{data:o,length:n}=this,s=M.data;for(let a=0;a<3;a++)o[n+a]=s[e+t*p.bottom+a];for(let a=0;a<4;a++)o[n+3+a]=s[e+p.color+a];o[n+7]=s[e+p.u],o[n+8]=t,o[n+9]=s[e+p.frame],o[n+10]=r,this.length+=R}#o=(e,t,r)=>{for(let o=0;o<3*(e.length-2);o++){let n=e[o%3&&o%3+Math.floor(o/3)];for(let s=0;s<3;s++)this.data[this.length+s]=t[3*n+s];this.data.set(r,this.length+3),this.length+=R}}};function Ae(i,e,t,r){let{data:o}=M,n=0;for(let s=i.flat?2:0;s<3;s++){let a=(s+1)%3,l=(s+2)%3,c=(o[t+p.bottom+a]-o[e+a])*(o[r+l]-o[e+l])-(o[t+p.bottom+l]-o[e+l])*(o[r+a]-o[e+a]);n+=c*(i.flat?1:o[e+s]-i.eye[s])}return n>0}function H(i,e,t){let r=[[i.UNPACK_ALIGNMENT,4],[i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL],[i.UNPACK_FLIP_Y_WEBGL,0],[i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,0],[i.UNPACK_ROW_LENGTH,0],[i.UNPACK_SKIP_PIXELS,0],[i.UNPACK_SKIP_ROWS,0]].map(([s,a])=>({name:s,value:a,hosts:i.getParameter(s)})),o=i.getParameter(i.PIXEL_UNPACK_BUFFER_BINDING),n=i.createTexture();try{for(let{name:s,value:a}of r)i.pixelStorei(s,a);return i.bindBuffer(i.PIXEL_UNPACK_BUFFER,null),i.bindTexture(i.TEXTURE_2D,n),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,e),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MAG_FILTER,e===i.NEAREST?e:i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE),t(),n}catch(s){throw i.deleteTexture(n),s}finally{for(let{name:s,hosts:a}of r)i.pixelStorei(s,a);i.bindBuffer(i.PIXEL_UNPACK_BUFFER,o)}}function Re(i,e){let t=pe(e),r=H(i,i.NEAREST,()=>i.texImage2D(i.TEXTURE_2D,0,i.RGBA32F,t.width,t.height,0,i.RGBA,i.FLOAT,t.data)),o=xe(e);if(!o.length)return{frames:r,source:null};let n=H(i,i.LINEAR_MIPMAP_NEAREST,()=>{i.texStorage2D(i.TEXTURE_2D,o.length,i.RGBA8,o[0].width,o[0].height);for(let[s,{width:a,height:l,data:c}]of o.entries())i.texSubImage2D(i.TEXTURE_2D,s,0,0,a,l,i.RGBA,i.UNSIGNED_BYTE,c)});return{frames:r,source:{texture:n,placement:fe(o[0])}}}function re(i){return!i.getParameter(i.DRAW_FRAMEBUFFER_BINDING)&&!i.getContextAttributes()?.alpha}var V=class{#e;#t=null;#o=null;#r="";constructor(e){this.#e=e}capture(){let e=this.#e,[t,r,o,n]=e.getParameter(e.VIEWPORT),[s,a]=[Math.max(t+o,1),Math.max(r+n,1)],l=e.getParameter(e.DRAW_FRAMEBUFFER_BINDING),c=e.getParameter(e.READ_FRAMEBUFFER_BINDING),f=re(e)?e.RGB8:e.RGBA8,u=`${s} ${a} ${f}`;u!==this.#r&&(e.deleteTexture(this.#t),this.#t=H(e,e.NEAREST,()=>e.texStorage2D(e.TEXTURE_2D,1,f,s,a)),this.#r=u),e.bindTexture(e.TEXTURE_2D,this.#t),e.bindFramebuffer(e.READ_FRAMEBUFFER,l),l?(this.#o??=e.createFramebuffer(),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,this.#o),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,this.#t,0),e.blitFramebuffer(0,0,s,a,0,0,s,a,e.COLOR_BUFFER_BIT,e.NEAREST),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,l)):e.copyTexSubImage2D(e.TEXTURE_2D,0,0,0,0,0,s,a),e.bindFramebuffer(e.READ_FRAMEBUFFER,c)}dispose(){this.#e.deleteTexture(this.#t),this.#e.deleteFramebuffer(this.#o)}};var oe=["sheet","frames","backdrop"],Ne=`#version 300 es
precision highp float;
precision highp int;
`,De="void main() { gl_Position = toClip(corner()); }",Ie=`out vec4 result;
void main() {
  result = limit(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`,G=class{#e;#t;#o;#r;constructor(e,t,r,o){let n=e.createProgram(),s=[t+De,_e+Ie].map((a,l)=>{let c=e.createShader(l?e.FRAGMENT_SHADER:e.VERTEX_SHADER);return c&&(e.shaderSource(c,Ne+a),e.compileShader(c),e.attachShader(n,c)),c});for(let[a,l]of r.entries())e.bindAttribLocation(n,a,l);if(e.linkProgram(n),!e.getProgramParameter(n,e.LINK_STATUS)&&!e.isContextLost()){let a=s.map(l=>l&&e.getShaderInfoLog(l));throw new Error(`mote: the shaders did not compile: ${e.getProgramInfoLog(n)}${a.join("")}`)}for(let a of s)e.deleteShader(a);this.#e=e,this.#t=n,this.#o=e.createVertexArray(),this.#r=e.getUniformLocation(n,"values"),this.use();for(let[a,l]of oe.entries())e.uniform1i(e.getUniformLocation(n,l),a);for(let a=0;a<r.length;a++)e.enableVertexAttribArray(a),e.vertexAttribDivisor(a,o)}use(e){this.#e.useProgram(this.#t),this.#e.bindVertexArray(this.#o),e&&this.#e.uniform4fv(this.#r,e)}dispose(){this.#e.deleteProgram(this.#t),this.#e.deleteVertexArray(this.#o)}};var j={zero:0,one:1,"src-color":768,"one-minus-src-color":769,"src-alpha":770,"one-minus-src-alpha":771,"dst-alpha":772,"one-minus-dst-alpha":773,"dst-color":774,"one-minus-dst-color":775},K=class{uniforms=new k;#e;#t=new L;#o=new Y;#r=new Map;#n;#i;#s;#a;constructor(e){this.#e=e,this.#n=e.createBuffer(),this.#i=new V(e)}draw(e,t){for(let r of this.#r.keys())r.disposed&&this.#f(r);this.#l(t);for(let r of e){let{material:o}=r;if(r.length){if(this.#h(r.view,o,t),o.sheet){let n=this.#m(o.sheet,t);if(!n)continue;this.uniforms.setSheet(r,n.placement),o.kind==="ribbons"&&this.#o.ribbons(r,this.#t,n.placement)}else this.#o.meshes(r,this.#t);o.kind==="sprites"?this.#p(r):this.#d(),this.#x(r)}}}drawLines(e,t){let r=this.#e;this.#l(t),r.blendFunc(r.ONE,r.ONE_MINUS_SRC_ALPHA);for(let o of new Set(e.map(n=>n.view)))this.#h(o,null,t),this.#o.lines(e.filter(n=>n.view===o)),this.#d(),r.drawArrays(r.LINES,0,this.#o.count)}dispose(){for(let e of this.#r.keys())this.#f(e);this.#e.deleteBuffer(this.#n),this.#i.dispose(),this.#s?.dispose(),this.#a?.dispose()}#l(e){let t=this.#e;t.enable(t.BLEND),t.disable(t.CULL_FACE),t.blendEquation(t.FUNC_ADD),t.bindBuffer(t.ARRAY_BUFFER,this.#n);for(let r=0;r<oe.length;r++)this.#c(r,null),t.bindSampler(r,null);this.uniforms.setTarget(e.width,e.height,e.ySign),this.uniforms.set("snap",e.snap)}#h(e,t,r){let o=this.#e;this.#t.set(e,r.transform,r.width,r.height),this.uniforms.setLens(this.#t),this.uniforms.setPaint(t),r.depthTest&&!e.flat?(o.enable(o.DEPTH_TEST),o.depthMask(t?.kind==="meshes")):o.disable(o.DEPTH_TEST)}#c(e,t){this.#e.activeTexture(this.#e.TEXTURE0+e),this.#e.bindTexture(this.#e.TEXTURE_2D,t)}#m(e,t){this.#e.activeTexture(this.#e.TEXTURE0);let r=this.#r.get(e)??Re(this.#e,e);this.#r.set(e,r);let o=r.source??t.source(e.name);return this.#c(0,o?.texture??null),this.#c(1,r.frames),o}#f(e){let{frames:t,source:r}=this.#r.get(e);this.#e.deleteTexture(t),this.#e.deleteTexture(r?.texture??null),this.#r.delete(e)}#p({at:e,words:t,length:r}){let o=this.#e;this.#s??=new G(o,ge,A.map(s=>`a_${s}`),1),this.#s.use(this.uniforms.values);let n=0;for(let s of A)e[s]&&(n+=4*r);o.bufferData(o.ARRAY_BUFFER,n,o.STREAM_DRAW);for(let s=0,a=0;s<A.length;s++){let l=e[A[s]];l&&o.bufferSubData(o.ARRAY_BUFFER,4*r*a++,t,l,r)}}#d(){let e=this.#e,{data:t,length:r}=this.#o;this.#a??=new G(e,ve,W.map(([o])=>o),0),this.#a.use(this.uniforms.values),r&&e.bufferData(e.ARRAY_BUFFER,t,e.STREAM_DRAW,0,r);for(let o=0;o<W.length;o++)e.vertexAttribPointer(o,W[o][1],e.FLOAT,!1,4*R,4*W[o][2])}#x(e){let t=this.#e,{material:r}=e,{source:o,destination:n}=le(r),s=r.kind==="sprites"?e.length:this.#o.count/3,a=r.factors?null:r.blend,l=a==="overlay"||a==="multiply"&&!re(t),c=l?Math.ceil(s/he):s;t.blendFunc(j[o],j[n]);for(let f=0;f<s;f+=c)a==="overlay"?(t.activeTexture(t.TEXTURE2),this.#i.capture()):l&&(t.blendFuncSeparate(j[o],j[n],t.ZERO,t.ONE),this.#u(e,f,Math.min(c,s-f)),t.blendFunc(t.ONE_MINUS_DST_ALPHA,t.ONE)),this.#u(e,f,Math.min(c,s-f))}#u({material:e,at:t,length:r},o,n){let s=this.#e;if(e.kind!=="sprites"){s.drawArrays(s.TRIANGLES,3*o,3*n);return}for(let a=0,l=0;a<A.length;a++){let c=t[A[a]]&&4*(r*l+++o);ee(A[a])?s.vertexAttribIPointer(a,1,s.UNSIGNED_INT,0,c):s.vertexAttribPointer(a,1,s.FLOAT,!1,0,c)}s.drawArraysInstanced(s.TRIANGLE_STRIP,0,4,n)}};function Se({orig:i,trim:e,uvs:t,source:r}){let{width:o,height:n}=i,s=e??{x:0,y:0,width:o,height:n},[a,l]=[s.x/o,s.y/n],[c,f]=[s.width/o,s.height/n],[u,h]=[(t.x1-t.x0)/c,(t.y1-t.y0)/c],[d,y]=[(t.x3-t.x0)/f,(t.y3-t.y0)/f];return{width:o,height:n,resolution:r.resolution,trim:[a,l,a+c,l+f],matrix:[u,h,d,y,t.x0-u*a-d*l,t.y0-h*a-y*l],straight:r.alphaMode==="no-premultiply-alpha"}}var Fe=new WeakMap,q=class i{#e;#t=Oe.for2d();#o=new ke;#r=null;static of(e){let t=Fe.get(e)??new i(e);return Fe.set(e,t),t}constructor(e){if(!("gl"in e)||e.context.webGLVersion!==2)throw new Error('mote: MoteContainer needs WebGL 2; give PixiJS the option preference: "webgl"');this.#e=e,e.runners.contextChange.add(this),e.runners.destroy.add(this)}contextChange(){this.#r=null}destroy(){this.#r?.dispose()}draw(e,t,r,o){let n=this.#e,{gl:s,state:a,texture:l}=n;if(s.isContextLost())return;let{uProjectionMatrix:c,uWorldTransformMatrix:f,uWorldColorAlpha:u}=n.globalUniforms.uniformGroup.uniforms,{width:h,height:d}=n.renderTarget.viewport,y=Math.sign(c.d),{a:_,b:g,c:v,d:x,tx:b,ty:E}=this.#o.set(h/2,0,0,y*d/2,h/2,d/2).append(c).append(f).append(t.groupTransform),Z=t.groupAlpha,F=[0,8,16].map((S,U)=>(t.groupColor>>S&255)/255*Z*u[U]);a.set(this.#t);try{this.#r??=new K(s),this.#r.uniforms.set("tint",[...F,Z*u[3]]),this.#r.draw(e,{width:h,height:d,ySign:y,transform:{a:_,b:g,c:v,d:x,e:b,f:E},snap:r,depthTest:!1,source:S=>{let U=o(S);return U?(l.resetState(),l.bind(U,0),{texture:l.getGlSource(U.source).texture,placement:Se(U)}):null}})}finally{for(let S=0;S<n.limits.maxTextures;S++)s.activeTexture(s.TEXTURE0+S),s.bindTexture(s.TEXTURE_2D,null);l.resetState(),n.shader.resetState(),n.geometry.resetState(),n.buffer.resetState(),a.setBlendMode("add"),a.setBlendMode("normal")}}};var we=class extends Xe{world;layer;instance;sprites;snap;camera;constructor(e,{layer:t,instance:r,sprites:o,snap:n,camera:s,...a}={}){super({label:"MoteContainer",...a}),this.world=e,this.layer=t,this.instance=r,this.sprites=o??{},this.snap=n??!1,this.camera=s??{}}get bounds(){let e=this._bounds.clear();for(let t of this.#e()){let r=t.material.sheet?.name;ce(e,t,r&&this.#t(r)||Le.EMPTY)}return e.isEmpty()&&e.set(0,0,0,0),e}render(e){let t=this.#e();t.length&&q.of(e).draw(t,this,this.snap,this.#r),this.onViewUpdate()}#e(){let{world:e,camera:t,layer:r,instance:o}=this;return e.disposed?[]:r===void 0&&!o?e.batches(t):e.select(t,{layer:r,instance:o})}#t(e){let t=ne(this.sprites,e)??(Ue.has(e)?Ue.get(e):void 0);return t instanceof Le&&!t.destroyed?t:void 0}#o=new Set;#r=e=>{let t=this.#t(e);return!t&&!this.#o.has(e)&&(this.#o.add(e),reportError(ie(e))),t}};export{we as MoteContainer};
