import { watchForms } from "./forms.js";
import { stayCurrent } from "./live.js";
import { followOutput } from "./output.js";
import { watchSelection } from "./selection.js";
import { localise, setClock } from "./times.js";

setClock(document);
localise(document);
setInterval(() => document.hidden || localise(document, "[data-as=relative], [data-as=elapsed]"), 1000);
watchForms();
watchSelection();
followOutput();
stayCurrent();
