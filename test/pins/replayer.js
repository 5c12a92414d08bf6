// A thread of the replay. The traces are taken without the plugin, so together they show that it changes no other id.
import { loadPlugin, reproduce } from "../../dist/index.js";

await loadPlugin(new URL("plugin.js", import.meta.url));

export default reproduce;
