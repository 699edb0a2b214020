import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { showPoster } from "./app/embedding";
import { pages } from "./app/pages";
import { keepForOffline } from "./runtime/assets/offline";
import { framed } from "./runtime/framing";
import { boot, whenIdle } from "./runtime/solver/solver";
import { followTheme } from "./state/theme";
import { start } from "./state/workspace";

const root = document.getElementById("app") as HTMLElement;
const open = () => start(pages).then(() => render(<App />, root));

document.getElementById("fallback")?.remove();
if (framed === null) {
  followTheme();
  void boot();
  void open();
  // What is kept for offline use must not compete with the first answer for the network.
  void whenIdle().then(() => setTimeout(keepForOffline, 500));
} else void showPoster(root).then(open);
