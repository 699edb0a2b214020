import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { puzzles } from "./puzzles";
import { keepForOffline } from "./runtime/offline";
import { boot, whenIdle } from "./runtime/solver";
import { followTheme } from "./state/theme";
import { start } from "./state/workspace";

document.getElementById("fallback")?.remove();
followTheme();
void boot();
void start(puzzles).then(() => render(<App />, document.getElementById("app") as HTMLElement));

// What is kept for offline use must not compete with the first answer for the network.
void whenIdle().then(() => setTimeout(keepForOffline, 500));
