// Serves the web examples until it is stopped. $PORT picks the port.
import { root } from "./project.ts";
import { serve } from "./serve.ts";

const site = await serve(root, Number(process.env.PORT ?? 0));
site.files.set("/index.html", '<!doctype html><meta http-equiv="refresh" content="0; url=examples/web/">');
console.log(`The examples are at ${site.url}/examples/web/`);
