// The page's services under pygbag, whose page is its own. game/client/host/pygbag_page.py is the
// other side. Only JSON text crosses, with bytes in base64, so little rests on pygbag's bridge.
(sources) => {
  const services = {};
  const settled = new Map();
  let tickets = 0;

  const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const encode = (_key, value) => (value instanceof Uint8Array ? { base64: toText(value) } : value);
  const decode = (_key, value) => (value?.base64 === undefined ? value : toBytes(value.base64));
  const load = (source) => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

  const arrived = [];
  services.page = {
    async open(largestFile) {
      const [storage, system, files] = await Promise.all(sources.map(load));
      services.storage = await storage.openStorage();
      services.system = await system.describeSystem();
      services.page.download = files.download;
      services.page.chooseFile = files.receiveFiles(largestFile, (file) => arrived.push(file));
    },
    parameters: () => Object.fromEntries(new URLSearchParams(location.search)),
    arrivedFiles: () => arrived.splice(0),
    ready: () => void performance.mark("farhelm:ready"),
    refuse: (message) => alert(message),
    outcome(ticket) {
      const outcome = settled.get(ticket);
      settled.delete(ticket);
      return outcome;
    },
  };

  window.farhelmCall = (request) => {
    const [service, name, ...given] = JSON.parse(request, decode);
    const member = services[service][name];
    let answer = member instanceof Function ? member(...given) : member;
    if (answer instanceof Promise) {
      const ticket = ++tickets;
      answer.then(
        (value) => settled.set(ticket, { value: value ?? null }),
        (error) => settled.set(ticket, { error: `${error?.name}` }),
      );
      answer = ticket;
    }
    return JSON.stringify(answer ?? null, encode);
  };
}
