import{Cache as we,RenderContainer as Be,Texture as Le}from"pixi.js";import{checkOptions as Ke,flag as qe,object as ne,refuse as Ze,suggest as Je,text as Qe}from"./check.js";function ie(o,e){return Object.hasOwn(o,e)?o[e]:void 0}function se(o){return new Error(`mote: an effect uses the sprite ${JSON.stringify(o)}, which is not in the renderer's sprites`)}function D(o,e,t){let r=o.frames[e];return r.width||(r.u1-r.u0)*(o.inPixels?1:t.width)}function I(o,e,t){let r=o.frames[e];return r.height||(r.v1-r.v0)*(o.inPixels?1:t.height)}function k(o){return o.sheet?.name||o.filter==="nearest"?0:4}function ae(o,e,t){return Math.min(Math.max(31-Math.clz32(Math.min(o,64)*Math.SQRT2),e),t)}function ce(o){return!o.factors&&(o.blend==="add"||o.blend==="screen")}var U=class{flat=!0;matrix=new Float64Array(16);eye=new Float64Array(3);axes=new Float64Array(9);focal=1;near=0;far=0;set(e,t,r,n){let{matrix:i,eye:s,axes:a}=this,l=Math.sqrt(Math.abs(t.a*t.d-t.b*t.c));if(i.fill(0),this.flat=e.flat,e.flat){let c=e.matrix;i[0]=c[0],i[1]=c[1],i[4]=c[2],i[5]=c[3],i[12]=c[4],i[13]=c[5],i[15]=1,this.focal=Math.sqrt(c[0]*c[0]+c[1]*c[1])*l}else{let{camera:c}=e,{near:f,far:m,orientation:u}=c,d=c.width>0&&c.height>0,y=(d?c.width:r/l)/2,A=(d?c.height:n/l)/2,v=A/Math.tan(c.fov*Math.PI/360),g=m?(m+f)/(m-f):1;s[0]=c.x,s[1]=c.y,s[2]=c.z,J(a,u.x,u.y,u.z,u.w);for(let x=0;x<3;x++){let b=-a[6+x];i[4*x]=y*b+v*a[x],i[4*x+1]=A*b-v*a[3+x],i[4*x+2]=g*b,i[4*x+3]=b;for(let E=0;E<4;E++)i[12+E]-=i[4*x+E]*s[x]}i[14]-=f*(g+1),this.focal=v*l,this.near=f,this.far=m||1/0}for(let c=0;c<16;c+=4){let f=i[c];i[c]=t.a*f+t.c*i[c+1]+t.e*i[c+3],i[c+1]=t.b*f+t.d*i[c+1]+t.f*i[c+3]}}depth(e,t,r){let{eye:n,axes:i}=this;return(n[0]-e)*i[6]+(n[1]-t)*i[7]+(n[2]-r)*i[8]}pixels(e,t,r){return this.flat?this.focal:this.focal/Math.max(this.depth(e,t,r),this.near)}project(e,t,r,n,i){let s=this.matrix,a=s[3]*e+s[7]*t+s[11]*r+s[15];return n[i]=(s[0]*e+s[4]*t+s[8]*r+s[12])/a,n[i+1]=(s[1]*e+s[5]*t+s[9]*r+s[13])/a,this.flat||a>=this.near&&a<=this.far}};function J(o,e,t,r,n){o[0]=1-2*(t*t+r*r),o[1]=2*(e*t+r*n),o[2]=2*(e*r-t*n),o[3]=2*(e*t-r*n),o[4]=1-2*(e*e+r*r),o[5]=2*(t*r+e*n),o[6]=2*(e*r+t*n),o[7]=2*(t*r-e*n),o[8]=1-2*(e*e+t*t)}var Ce={a:1,b:0,c:0,d:1,e:0,f:0},Q=new U,C=new Float64Array(2);function le(o,e,t){let{floats:r,words:n,at:i,material:s}=e,{sheet:a,native:l}=s,c=s.kind==="sprites",[f,m]=s.anchor.map(u=>Math.abs(u-.5)+.5);Q.set(e.view,Ce,0,0);for(let u=0;u<e.length;u++){let d=r[i.x+u],y=r[i.y+u],A=i.z&&r[i.z+u];if(!r[i.width+u]||!Q.project(d,y,A,C,0))continue;let v=i.frame?n[i.frame+u]:e.firstFrame,g=a?D(a,v,t):1,x=a?I(a,v,t):1,b=r[i.width+u]*(l?g:1),E=i.height?r[i.height+u]*(l?x:1):b*x/g,F=(c?Math.sqrt((b*f)**2+(E*m)**2):Math.abs(b))*Q.pixels(d,y,A)+1;o.addFrame(C[0]-F,C[1]-F,C[0]+F,C[1]+F)}}import{Matrix as Ye,State as je}from"pixi.js";var _=[{column:"x",integer:!1},{column:"y",integer:!1},{column:"z",integer:!1},{column:"width",integer:!1},{column:"height",integer:!1},{column:"rotation",integer:!1},{column:"color",integer:!0},{column:"frame",integer:!0},{column:"turnX",integer:!1},{column:"turnY",integer:!1},{column:"turnZ",integer:!1},{column:"turnW",integer:!1}];var w=(o,e)=>({source:o,destination:e}),Ge={normal:w("one","one-minus-src-alpha"),add:w("one","one"),screen:w("one","one-minus-src-color"),multiply:w("dst-color","one-minus-src-alpha"),overlay:w("one","one-minus-src-alpha")},ue="WEBGL_multisampled_render_to_texture",fe=w("dst-color","src-color");function me(o){return o.factors??Ge[o.blend]}var de=16;function he({width:o,height:e}){return{width:o,height:e,resolution:1,trim:[0,0,1,1],matrix:[1,0,0,1,0,0],straight:!1}}var We={toPixelsX:4,toPixelsY:4,toPixelsZ:4,toPixelsW:4,toClip:4,eye:3,focal:1,back:3,nearest:1,right:3,near:1,up:3,isFlat:1,anchor:2,native:1,facing:1,columns:1,inPixels:1,firstFrame:1,snap:1,pictureSize:2,levels:2,trim:4,toTexture:4,textureOrigin:2,resolution:1,straight:1,tint:4,brightness:1,isAdditive:1,hosted:1,textured:1,overlay:1,noBackdrop:1},h={},ee="",L=0;for(let[o,e]of Object.entries(We))h[o]=L,ee+=`#define U_${o} (values[${L>>2}].${"xyzw".slice(L%4,L%4+e)})
`,L+=e;for(let[o,{column:e}]of _.entries())ee+=`#define HAS_${e} ((int(U_columns) & ${1<<o}) != 0)
`;var pe=Math.ceil(L/4),xe=`uniform vec4 values[${pe}];
${ee}`,Ne=["camera","axis","plane"],O=class{values=new Float32Array(4*pe);constructor(){this.set("tint",[1,1,1,1]),this.set("up",[0,1,0])}set(e,t){typeof t=="object"?this.values.set(t,h[e]):this.values[h[e]]=+t}setProjection(e){let{values:t}=this;t.set(e.matrix,h.toPixelsX),t.set(e.eye,h.eye);for(let r=0;r<3;r++)t[h.right+r]=e.axes[r],t[h.back+r]=e.axes[6+r];t[h.focal]=e.focal,t[h.near]=e.near,t[h.isFlat]=+e.flat}setTarget(e,t,r){let{values:n}=this;n[h.toClip]=2/e,n[h.toClip+1]=2*r/t,n[h.toClip+2]=-1,n[h.toClip+3]=-r}setMaterial(e){let{values:t}=this;t[h.textured]=+!!e?.sheet,t[h.brightness]=Math.min(e?.brightness??1,65504),t[h.isAdditive]=+!!(e&&ce(e)),t[h.overlay]=+(e?.blend==="overlay"&&!e.factors)}setSheet({material:e,view:t,at:r,firstFrame:n},i){let{values:s}=this,a=e.sheet;s.set(e.anchor,h.anchor),s[h.native]=+e.native,s[h.facing]=r.turnX&&Ne.indexOf(e.facing),s[h.nearest]=+(e.filter==="nearest"),s[h.columns]=0;for(let l=0;l<_.length;l++)r[_[l].column]&&(s[h.columns]+=1<<l);s[h.firstFrame]=n,s[h.levels]=t.detail,s[h.levels+1]=k(e),s[h.hosted]=+!!a.name,s[h.inPixels]=+a.inPixels,s[h.pictureSize]=i.width,s[h.pictureSize+1]=i.height,s[h.resolution]=i.resolution,s[h.straight]=+i.straight,s.set(i.trim,h.trim),s.set(i.matrix,h.toTexture)}};function De(o){return o.map(({column:e,integer:t})=>`in ${t?"uint":"float"} a_${e};`).join(`
`)}var G=256;function be(o){let e=Math.ceil(2*o.frames.length/G),t=new Float32Array(4*G*e);for(let[r,n]of o.frames.entries())t.set([n.u0,n.v0,n.u1,n.v1,n.width,n.height],8*r);return{width:G,height:e,data:t}}function ye(o){return[...new Set(Array.from({length:5},(t,r)=>o.image(r)))].filter(t=>t!==null)}var ve=o=>`${xe}
${o} vec2 sheetUV;
${o} vec4 color;
${o} vec4 edges;
${o} float level;
`,ge=`${ve("out")}
uniform highp sampler2D frames;
vec2 frameSize;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame % ${G}, 2 * frame / ${G});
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
`,_e=`${ge}
${De(_)}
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
`,Ae=`${ge}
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
`,Ee=`${ve("in")}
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
`;var M=class{data=new Float32Array(0);length=0;reset(e){return e>this.data.length&&(this.data=new Float32Array(2*e)),this.length=0,this.data}};var Ie={cube:{points:[0,1,2,3,4,5,6,7].map(o=>[(o&1)-.5,(o>>1&1)-.5,(o>>2)-.5]),faces:[[0,2,3,1],[4,5,7,6],[0,1,5,4],[2,6,7,3],[0,4,6,2],[1,3,7,5]]},shard:{points:[[.05,.5,0],[-.05,-.5,0],[-.3,-.1,.12],[.32,-.2,.1],[0,-.05,-.2]],faces:[[0,2,3],[0,3,4],[0,4,2],[1,3,2],[1,4,3],[1,2,4]]}},X=[],te=[],$=new Float64Array(9),R=new Float64Array(24),Re=new Float64Array(4);function Te(o,e,t){let{floats:r,words:n,at:i}=o,{eye:s}=e;if(e.flat)return;let a=0;for(let c=0;c<o.length;c++){let f=r[i.x+c],m=r[i.y+c],u=r[i.z+c];te[c]=(f-s[0])**2+(m-s[1])**2+(u-s[2])**2,Math.abs(r[i.width+c])*e.pixels(f,m,u)>=.5&&(X[a++]=c)}X.length=a,X.sort((c,f)=>te[f]-te[c]);let l=Ie[o.material.mesh??"cube"];for(let c of X){let f=Math.abs(r[i.width+c]);J($,r[i.turnX+c],r[i.turnY+c],r[i.turnZ+c],r[i.turnW+c]);for(let m=0;m<l.points.length;m++){let u=l.points[m];for(let d=0;d<3;d++){let y=r[(d===0?i.x:d===1?i.y:i.z)+c];R[3*m+d]=y+f*(u[0]*$[d]+u[1]*$[3+d]+u[2]*$[6+d])}}for(let m of l.faces)ke(m,s,n[i.color+c]|0)&&t(m,R,Re)}}function ke(o,e,t){let r=3*o[0],n=3*o[1],i=3*o[2],s=0,a=0,l=0;for(let f=0;f<3;f++){let m=(f+1)%3,u=(f+2)%3,d=(R[n+m]-R[r+m])*(R[i+u]-R[r+u])-(R[n+u]-R[r+u])*(R[i+m]-R[r+m]);s+=d*(e[f]-R[r+f]),a+=d*Oe[f],l+=d*d}let c=.65+.35*a/Math.sqrt(l);for(let f=0;f<4;f++)Re[f]=(t>>8*f&255)/255*(f<3?c:1);return s>0}var Oe=[2/7,6/7,3/7];var p={top:0,bottom:3,color:6,u:10,pixels:11,frame:12,joined:13,size:14},V=class extends M{#e=new Float64Array(9);build(e,t,r){let{floats:n,words:i,at:s,length:a}=e;this.reset(2*a*p.size);for(let l=0,c=1;l<a;l=c++){for(;c<a&&i[s.joined+c];)c++;n[s.along+l]<=n[s.along+c-1]?this.#t(e,t,r,l,c,1):this.#t(e,t,r,c-1,l-1,-1)}}#t(e,t,r,n,i,s){let a=e.at.frame?e.words[e.at.frame+n]:e.firstFrame,l=this.#e,c=n;for(let f=n+s;f!==i;f+=s){if(!this.#o(e,t,c,f))continue;let m=l[0]*l[3]+l[1]*l[4]+l[2]*l[5];if(c===n||m<-.5)c!==n&&this.#r(e,t,r,a,c,0,1),this.#r(e,t,r,a,c,3,0);else{for(let u=0;u<3;u++)l[6+u]=(l[u]+l[3+u])/(1+m);this.#r(e,t,r,a,c,6,1)}for(let u=0;u<3;u++)l[u]=l[3+u];c=f}c!==n&&this.#r(e,t,r,a,c,0,1)}#o({floats:e,at:t},r,n,i){let s=e[t.x+n],a=e[t.y+n],l=t.z&&e[t.z+n],c=e[t.x+i]-s,f=e[t.y+i]-a,m=t.z&&e[t.z+i]-l,u=r.flat?0:r.eye[0]-s,d=r.flat?0:r.eye[1]-a,y=r.flat?-1:r.eye[2]-l,A=d*m-y*f,v=y*c-u*m,g=u*f-d*c,x=Math.sqrt(A*A+v*v+g*g);return this.#e[3]=A/x,this.#e[4]=v/x,this.#e[5]=g/x,x/Math.sqrt(u*u+d*d+y*y)*r.pixels(s,a,l)>=.01}#r(e,t,r,n,i,s,a){let{floats:l,words:c,at:f,material:m}=e,{data:u,length:d}=this;u[d]=l[f.x+i],u[d+1]=l[f.y+i],u[d+2]=f.z&&l[f.z+i];let y=t.pixels(u[d],u[d+1],u[d+2]),A=m.native?D(m.sheet,n,r):1,v=Math.abs(l[f.width+i])*A*y,g=Math.max(v,1);for(let b=0;b<3;b++){let E=this.#e[s+b]*g/y/2;u[d+p.bottom+b]=u[d+b]+E,u[d+b]-=E}let x=c[f.color+i]|0;for(let b=0;b<4;b++)u[d+p.color+b]=(x>>8*b&255)/255*Math.min(v,1);u[d+p.u]=1-l[f.along+i],u[d+p.pixels]=g,u[d+p.frame]=n,u[d+p.joined]=a,this.length+=p.size}};var W=[["vertexPosition",3,0],["vertexColor",4,3],["vertexMapping",4,7]],T=11,B=new V,H=class extends M{get count(){return this.length/T}ribbons(e,t,r){B.build(e,t,r);let{data:n}=B,i=k(e.material);this.reset(B.length/p.size*6*T);let s=0,a=0;for(let l=0;l<B.length;l+=p.size){if(n[l+p.joined]){let c=Math.max(n[l+p.pixels],n[l-p.size+p.pixels]),f=I(e.material.sheet,n[l+p.frame],r)/c,m=ae(f,e.view.detail,i),u=Se(t,s,a,l+p.top);if(u&&(this.#e(s,a,l,0,m),s=l),Se(t,s,a,l+p.bottom))this.#e(s,a,l,1,m);else{if(u)continue;s=l}}else s=l;a=l}}meshes(e,t){this.reset(e.length*18*T),Te(e,t,this.#o)}lines(e){let t=this.reset(e.length*2*T);for(let{from:r,to:n,color:i}of e){let[s,a,l,c]=[1,3,5,7].map(f=>Number.parseInt(i.slice(f,f+2),16)/255);for(let{x:f,y:m,z:u}of[r,n])t.set([f,m,u,s*c,a*c,l*c,c,0,0,0,0],this.length),this.length+=T}}#e(e,t,r,n,i){this.#t(e,0,i),this.#t(t,1,i),this.#t(r,n,i)}#t(e,t,r){let{data:n,length:i}=this,s=B.data;for(let a=0;a<3;a++)n[i+a]=s[e+t*p.bottom+a];for(let a=0;a<4;a++)n[i+3+a]=s[e+p.color+a];n[i+7]=s[e+p.u],n[i+8]=t,n[i+9]=s[e+p.frame],n[i+10]=r,this.length+=T}#o=(e,t,r)=>{for(let n=0;n<3*(e.length-2);n++){let i=e[n%3&&n%3+Math.floor(n/3)];for(let s=0;s<3;s++)this.data[this.length+s]=t[3*i+s];this.data.set(r,this.length+3),this.length+=T}}};function Se(o,e,t,r){let{data:n}=B,i=0;for(let s=o.flat?2:0;s<3;s++){let a=(s+1)%3,l=(s+2)%3,c=(n[t+p.bottom+a]-n[e+a])*(n[r+l]-n[e+l])-(n[t+p.bottom+l]-n[e+l])*(n[r+a]-n[e+a]);i+=c*(o.flat?1:n[e+s]-o.eye[s])}return i>0}function Y(o,e,t){let r=[[o.UNPACK_ALIGNMENT,4],[o.UNPACK_COLORSPACE_CONVERSION_WEBGL,o.BROWSER_DEFAULT_WEBGL],[o.UNPACK_FLIP_Y_WEBGL,0],[o.UNPACK_PREMULTIPLY_ALPHA_WEBGL,0],[o.UNPACK_ROW_LENGTH,0],[o.UNPACK_SKIP_PIXELS,0],[o.UNPACK_SKIP_ROWS,0]].map(([s,a])=>({name:s,value:a,saved:o.getParameter(s)})),n=o.getParameter(o.PIXEL_UNPACK_BUFFER_BINDING),i=o.createTexture();try{for(let{name:s,value:a}of r)o.pixelStorei(s,a);return o.bindBuffer(o.PIXEL_UNPACK_BUFFER,null),o.bindTexture(o.TEXTURE_2D,i),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_MIN_FILTER,e),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_MAG_FILTER,e===o.NEAREST?e:o.LINEAR),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_WRAP_S,o.CLAMP_TO_EDGE),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_WRAP_T,o.CLAMP_TO_EDGE),t(),i}catch(s){throw o.deleteTexture(i),s}finally{for(let{name:s,saved:a}of r)o.pixelStorei(s,a);o.bindBuffer(o.PIXEL_UNPACK_BUFFER,n)}}function Fe(o,e){let t=be(e),r=Y(o,o.NEAREST,()=>o.texImage2D(o.TEXTURE_2D,0,o.RGBA32F,t.width,t.height,0,o.RGBA,o.FLOAT,t.data)),n=ye(e);if(!n.length)return{frames:r,source:null};let i=Y(o,o.LINEAR_MIPMAP_NEAREST,()=>{o.texStorage2D(o.TEXTURE_2D,n.length,o.RGBA8,n[0].width,n[0].height);for(let[s,{width:a,height:l,data:c}]of n.entries())o.texSubImage2D(o.TEXTURE_2D,s,0,0,a,l,o.RGBA,o.UNSIGNED_BYTE,c)});return{frames:r,source:{texture:i,placement:he(n[0])}}}function re(o){return!o.getParameter(o.DRAW_FRAMEBUFFER_BINDING)&&!o.getContextAttributes()?.alpha}function Xe(o){return{10:o.RGB10_A2,11:o.R11F_G11F_B10F,16:o.RGBA16F,32:o.RGBA32F}[o.getParameter(o.RED_BITS)]??(re(o)||!o.getParameter(o.ALPHA_BITS)?o.RGB8:o.RGBA8)}var j=class{#e;#t=null;#o=null;#r="";constructor(e){this.#e=e}canCapture(){let e=this.#e;return!(e.getParameter(e.DRAW_FRAMEBUFFER_BINDING)&&e.getParameter(e.SAMPLES)>0&&e.getExtension(ue))}capture(){let e=this.#e,[t,r,n,i]=e.getParameter(e.VIEWPORT),[s,a]=[Math.max(t+n,1),Math.max(r+i,1)],l=e.getParameter(e.DRAW_FRAMEBUFFER_BINDING),c=e.getParameter(e.READ_FRAMEBUFFER_BINDING),f=Xe(e),m=`${s} ${a} ${f}`;m!==this.#r&&(e.deleteTexture(this.#t),this.#t=Y(e,e.NEAREST,()=>e.texStorage2D(e.TEXTURE_2D,1,f,s,a)),this.#r=m),e.bindTexture(e.TEXTURE_2D,this.#t),e.bindFramebuffer(e.READ_FRAMEBUFFER,l),l?(this.#o??=e.createFramebuffer(),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,this.#o),e.framebufferTexture2D(e.DRAW_FRAMEBUFFER,e.COLOR_ATTACHMENT0,e.TEXTURE_2D,this.#t,0),e.blitFramebuffer(0,0,s,a,0,0,s,a,e.COLOR_BUFFER_BIT,e.NEAREST),e.bindFramebuffer(e.DRAW_FRAMEBUFFER,l)):e.copyTexSubImage2D(e.TEXTURE_2D,0,0,0,0,0,s,a),e.bindFramebuffer(e.READ_FRAMEBUFFER,c)}dispose(){this.#e.deleteTexture(this.#t),this.#e.deleteFramebuffer(this.#o)}};var oe=["sheet","frames","backdrop"],$e=`#version 300 es
precision highp float;
precision highp int;
`,Ve="void main() { gl_Position = toClip(corner()); }",He=`out vec4 result;
void main() {
  result = clampColor(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`,N=class{#e;#t;#o;#r;constructor(e,t,r,n){let i=e.createProgram(),s=[t+Ve,Ee+He].map((a,l)=>{let c=e.createShader(l?e.FRAGMENT_SHADER:e.VERTEX_SHADER);return c&&(e.shaderSource(c,$e+a),e.compileShader(c),e.attachShader(i,c)),c});for(let[a,l]of r.entries())e.bindAttribLocation(i,a,l);if(e.linkProgram(i),!e.getProgramParameter(i,e.LINK_STATUS)&&!e.isContextLost()){let a=s.map(l=>l&&e.getShaderInfoLog(l));throw new Error(`mote: the shaders did not compile: ${e.getProgramInfoLog(i)}${a.join("")}`)}for(let a of s)e.deleteShader(a);this.#e=e,this.#t=i,this.#o=e.createVertexArray(),this.#r=e.getUniformLocation(i,"values"),this.use();for(let[a,l]of oe.entries())e.uniform1i(e.getUniformLocation(i,l),a);for(let a=0;a<r.length;a++)e.enableVertexAttribArray(a),e.vertexAttribDivisor(a,n)}use(e){this.#e.useProgram(this.#t),this.#e.bindVertexArray(this.#o),e&&this.#e.uniform4fv(this.#r,e)}dispose(){this.#e.deleteProgram(this.#t),this.#e.deleteVertexArray(this.#o)}};var z={zero:0,one:1,"src-color":768,"one-minus-src-color":769,"src-alpha":770,"one-minus-src-alpha":771,"dst-alpha":772,"one-minus-dst-alpha":773,"dst-color":774,"one-minus-dst-color":775},K=class{uniforms=new O;#e;#t=new U;#o=new H;#r=new Map;#i;#n;#s;#a;constructor(e){this.#e=e,this.#i=e.createBuffer(),this.#n=new j(e)}draw(e,t){for(let r of this.#r.keys())r.disposed&&this.#f(r);this.#l(t);for(let r of e){let{material:n}=r;if(!r.length)continue;if(this.#u(r.view,n,t),n.sheet){let s=this.#h(n.sheet,t);if(!s)continue;this.uniforms.setSheet(r,s.placement),n.kind==="ribbons"&&this.#o.ribbons(r,this.#t,s.placement)}else this.#o.meshes(r,this.#t);let i=n.blend==="overlay"&&!n.factors&&!this.#n.canCapture();this.uniforms.set("noBackdrop",i),n.kind==="sprites"?this.#p(r):this.#m(),this.#x(r,i)}}drawLines(e,t){let r=this.#e;this.#l(t),r.blendFunc(r.ONE,r.ONE_MINUS_SRC_ALPHA);for(let n of new Set(e.map(i=>i.view)))this.#u(n,null,t),this.#o.lines(e.filter(i=>i.view===n)),this.#m(),r.drawArrays(r.LINES,0,this.#o.count)}dispose(){for(let e of this.#r.keys())this.#f(e);this.#e.deleteBuffer(this.#i),this.#n.dispose(),this.#s?.dispose(),this.#a?.dispose()}#l(e){let t=this.#e;t.enable(t.BLEND),t.disable(t.CULL_FACE),t.blendEquation(t.FUNC_ADD),t.bindBuffer(t.ARRAY_BUFFER,this.#i);for(let r=0;r<oe.length;r++)this.#c(r,null),t.bindSampler(r,null);this.uniforms.setTarget(e.width,e.height,e.ySign),this.uniforms.set("snap",e.snap)}#u(e,t,r){let n=this.#e;this.#t.set(e,r.transform,r.width,r.height),this.uniforms.setProjection(this.#t),this.uniforms.setMaterial(t),r.depthTest&&!e.flat?(n.enable(n.DEPTH_TEST),n.depthMask(t?.kind==="meshes")):n.disable(n.DEPTH_TEST)}#c(e,t){this.#e.activeTexture(this.#e.TEXTURE0+e),this.#e.bindTexture(this.#e.TEXTURE_2D,t)}#h(e,t){this.#e.activeTexture(this.#e.TEXTURE0);let r=this.#r.get(e)??Fe(this.#e,e);this.#r.set(e,r);let n=r.source??t.source(e.name);return this.#c(0,n?.texture??null),this.#c(1,r.frames),n}#f(e){let{frames:t,source:r}=this.#r.get(e);this.#e.deleteTexture(t),this.#e.deleteTexture(r?.texture??null),this.#r.delete(e)}#p({at:e,words:t,length:r}){let n=this.#e;this.#s??=new N(n,_e,_.map(({column:s})=>`a_${s}`),1),this.#s.use(this.uniforms.values);let i=0;for(let{column:s}of _)e[s]&&(i+=4*r);n.bufferData(n.ARRAY_BUFFER,i,n.STREAM_DRAW);for(let s=0,a=0;s<_.length;s++){let l=e[_[s].column];l&&n.bufferSubData(n.ARRAY_BUFFER,4*r*a++,t,l,r)}}#m(){let e=this.#e,{data:t,length:r}=this.#o;this.#a??=new N(e,Ae,W.map(([n])=>n),0),this.#a.use(this.uniforms.values),r&&e.bufferData(e.ARRAY_BUFFER,t,e.STREAM_DRAW,0,r);for(let n=0;n<W.length;n++)e.vertexAttribPointer(n,W[n][1],e.FLOAT,!1,4*T,4*W[n][2])}#x(e,t){let r=this.#e,{material:n}=e,{source:i,destination:s}=t?fe:me(n),a=n.kind==="sprites"?e.length:this.#o.count/3,l=n.factors||t?null:n.blend,c=l==="overlay"||l==="multiply"&&!re(r),f=c?Math.ceil(a/de):a;t?r.blendFuncSeparate(z[i],z[s],r.ZERO,r.ONE):r.blendFunc(z[i],z[s]);for(let m=0;m<a;m+=f)l==="overlay"?(r.activeTexture(r.TEXTURE2),this.#n.capture()):c&&(r.blendFuncSeparate(z[i],z[s],r.ZERO,r.ONE),this.#d(e,m,Math.min(f,a-m)),r.blendFunc(r.ONE_MINUS_DST_ALPHA,r.ONE)),this.#d(e,m,Math.min(f,a-m))}#d({material:e,at:t,length:r},n,i){let s=this.#e;if(e.kind!=="sprites"){s.drawArrays(s.TRIANGLES,3*n,3*i);return}for(let a=0,l=0;a<_.length;a++){let c=t[_[a].column]&&4*(r*l+++n);_[a].integer?s.vertexAttribIPointer(a,1,s.UNSIGNED_INT,0,c):s.vertexAttribPointer(a,1,s.FLOAT,!1,0,c)}s.drawArraysInstanced(s.TRIANGLE_STRIP,0,4,i)}};function Pe({orig:o,trim:e,uvs:t,source:r}){let{width:n,height:i}=o,s=e??{x:0,y:0,width:n,height:i},[a,l]=[s.x/n,s.y/i],[c,f]=[s.width/n,s.height/i],[m,u]=[(t.x1-t.x0)/c,(t.y1-t.y0)/c],[d,y]=[(t.x3-t.x0)/f,(t.y3-t.y0)/f];return{width:n,height:i,resolution:r.resolution,trim:[a,l,a+c,l+f],matrix:[m,u,d,y,t.x0-m*a-d*l,t.y0-u*a-y*l],straight:r.alphaMode==="no-premultiply-alpha"}}var Ue=new WeakMap,q=class o{#e;#t=je.for2d();#o=new Ye;#r=null;static of(e){let t=Ue.get(e)??new o(e);return Ue.set(e,t),t}constructor(e){if(!("gl"in e)||e.context.webGLVersion!==2)throw new Error('mote: MoteContainer needs WebGL 2; give PixiJS the option preference: "webgl"');this.#e=e,e.runners.contextChange.add(this),e.runners.destroy.add(this)}contextChange(){this.#r=null}destroy(){this.#r?.dispose()}draw(e,t,r,n){let i=this.#e,{gl:s,state:a,texture:l}=i;if(s.isContextLost())return;let{uProjectionMatrix:c,uWorldTransformMatrix:f,uWorldColorAlpha:m}=i.globalUniforms.uniformGroup.uniforms,{width:u,height:d}=i.renderTarget.viewport,y=Math.sign(c.d),{a:A,b:v,c:g,d:x,tx:b,ty:E}=this.#o.set(u/2,0,0,y*d/2,u/2,d/2).append(c).append(f).append(t.groupTransform),Z=t.groupAlpha,F=[0,8,16].map((S,P)=>(t.groupColor>>S&255)/255*Z*m[P]);a.set(this.#t);try{this.#r??=new K(s),this.#r.uniforms.set("tint",[...F,Z*m[3]]),this.#r.draw(e,{width:u,height:d,ySign:y,transform:{a:A,b:v,c:g,d:x,e:b,f:E},snap:r,depthTest:!1,source:S=>{let P=n(S);return P?(l.resetState(),l.bind(P,0),{texture:l.getGlSource(P.source).texture,placement:Pe(P)}):null}})}finally{for(let S=0;S<i.limits.maxTextures;S++)s.activeTexture(s.TEXTURE0+S),s.bindTexture(s.TEXTURE_2D,null);l.resetState(),i.shader.resetState(),i.geometry.resetState(),i.buffer.resetState(),a.setBlendMode("add"),a.setBlendMode("normal")}}};var ze={layer:Qe,instance:ne,sprites:ne,snap:qe,camera:ne},et=o=>o in Be.prototype||!Je(o,Object.keys(ze)),Me=class extends Be{world;layer;instance;sprites;snap;camera;constructor(e,t={}){e?.batches||Ze("MoteContainer: world","one that createWorld gave",e),Ke(t,ze,"MoteContainer: options",Object.keys(t).filter(et));let{layer:r,instance:n,sprites:i,snap:s,camera:a,...l}=t;super({label:"MoteContainer",...l}),this.world=e,this.layer=r,this.instance=n,this.sprites=i??{},this.snap=s??!1,this.camera=a??{}}get bounds(){let e=this._bounds.clear();for(let t of this.#e()){let r=t.material.sheet?.name;le(e,t,r&&this.#t(r)||Le.EMPTY)}return e.isEmpty()&&e.set(0,0,0,0),e}render(e){let t=this.#e();t.length&&q.of(e).draw(t,this,this.snap,this.#r),this.onViewUpdate()}#e(){let{world:e,camera:t,layer:r,instance:n}=this;return e.disposed?[]:r===void 0&&!n?e.batches(t):e.select(t,{layer:r,instance:n})}#t(e){let t=ie(this.sprites,e)??(we.has(e)?we.get(e):void 0);return t instanceof Le&&!t.destroyed?t:void 0}#o=new Set;#r=e=>{let t=this.#t(e);return!t&&!this.#o.has(e)&&(this.#o.add(e),reportError(se(e))),t}};export{Me as MoteContainer};
