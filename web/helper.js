// A worker that runs the same program as the page.

import { work } from "./errands.js";
import init, { serve } from "./gridlight.js";

work((program) => init({ module_or_path: program }), serve);
