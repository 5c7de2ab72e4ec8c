// The database's file in Python's memory, and which of its pages differ from those that are saved.

const PAGE = 4096;
const FOLDER = "/games";

/** `saved` is the file as the browser's storage has it, in pages. */
export function openDatabaseFile(FS, saved, bridge) {
  FS.mkdir(FOLDER);
  const file = FS.open(`${FOLDER}/games.sqlite`, "w+");
  const { write } = file.stream_ops;
  const before = new Map(); // by number, the pages that have been written since the last save
  let size = saved.reduce((total, page) => total + page.length, 0);

  const writePage = (number, page) => write(file, page, 0, page.length, number * PAGE);
  function readPage(number) {
    const page = new Uint8Array(PAGE);
    return page.subarray(0, FS.read(file, page, 0, PAGE, number * PAGE));
  }
  FS.ftruncate(file.fd, size);
  saved.forEach((page, number) => void writePage(number, page));
  file.node.stream_ops = {
    ...file.stream_ops,
    write(stream, bytes, offset, length, position) {
      for (let number = Math.floor(position / PAGE); number * PAGE < position + length; number++)
        if (!before.has(number)) before.set(number, readPage(number));
      return write(stream, bytes, offset, length, position);
    },
  };

  return {
    databaseFolder: FOLDER,
    /** Answers as the bridge does. After a failure, the file is again as it was saved. */
    savePages() {
      if (!before.size) return "{}";
      const now = FS.stat(file.path).size;
      const pages = [...before.keys()].map((number) => [number, readPage(number)]);
      const answer = bridge.call("savePages", `[${Math.ceil(now / PAGE)}]`, pages);
      if (JSON.parse(answer).failure) {
        for (const [number, page] of before) writePage(number, page);
        FS.ftruncate(file.fd, size);
      } else size = now;
      before.clear();
      return answer;
    },
  };
}
