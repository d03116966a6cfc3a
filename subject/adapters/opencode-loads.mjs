// A plugin for the real opencode, which would go on in silence without the plugin under test if that did not load.
import process from "node:process";

export async function StopsUnlessItLoads() {
  try {
    await import(process.env.HASHLAB_PLUGIN ?? "");
  } catch (error) {
    console.error(`opencode cannot load the plugin. Install its dependencies in its own folder. ${error}`);
    process.exit(1);
  }
  return {};
}
