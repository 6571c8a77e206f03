import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // Chunks are fetched relative to the script that asks, wherever Foundry serves the system from.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    cssTarget: "chrome123",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY.md" },
    emptyOutDir: false,
    modulePreload: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "triskele", cssFileName: "triskele" },
    // Foundry stores sheet choices and names its render hooks by class name.
    rolldownOptions: { output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].js" } },
  },
});
