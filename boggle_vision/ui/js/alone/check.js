// Say why this browser cannot run the app, or else start it. Old browsers must be able to parse this.

{
  const compiles = (hex) =>
    WebAssembly.validate(
      new Uint8Array(
        `0061736d01000000${hex}`.match(/../g).map((byte) => Number.parseInt(byte, 16)),
      ),
    );
  const lacks = (what) => `It lacks ${what}. Update it, or open this link in another browser.`;
  const needs = [
    [
      () => isSecureContext && location.protocol !== "file:",
      "The app must be opened from an address that starts with https://.",
    ],
    [
      () => navigator.serviceWorker && caches && indexedDB,
      "It will not keep the app or its games. Leave private browsing, allow this site to store data, or open this link in another browser.",
    ],
    [() => WebAssembly, "WebAssembly is turned off, as it is in Lockdown Mode. Allow it here."],
    [
      () => compiles("0105016000017b030201000a0a0108004100fd0ffd620b"),
      lacks("WebAssembly's vector instructions"),
    ],
    [() => WebAssembly.Tag, lacks("WebAssembly's exceptions")],
    [() => new OffscreenCanvas(1, 1).getContext("2d"), lacks("OffscreenCanvas")],
    [() => DecompressionStream, lacks("DecompressionStream")],
    [() => navigator.locks, lacks("Web Locks")],
  ];
  const fails = (need) => {
    try {
      return !need[0]();
    } catch (_) {
      return true;
    }
  };
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const unmet = needs.find(fails);
  if (unmet) {
    const main = document.querySelector("#app main");
    main.textContent = "";
    main.className = "hero";
    main.appendChild(make("h1", { textContent: "This browser cannot run boggle-vision" }));
    main.appendChild(make("p", { textContent: unmet[1] }));
  } else document.head.appendChild(make("script", { type: "module", src: "js/alone/main.js" }));
}
