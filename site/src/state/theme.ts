// Light or dark: the system's choice until the visitor makes one.
import { load, save } from "./storage";

const { dataset } = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

export function followTheme(): void {
  const apply = () => {
    dataset.theme = load("theme") ?? (system.matches ? "dark" : "light");
  };
  system.onchange = apply;
  apply();
}

export function switchTheme(): void {
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  save({ theme: dataset.theme });
}
