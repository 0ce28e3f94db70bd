// A worker's life. Its first message is the page's compiled program, and each later one is an errand.

export function work(prepare, serve) {
  let ready;
  const fail = (error) => postMessage({ failure: error.message });

  function run(errand) {
    const began = performance.now();
    const result = serve(errand);
    postMessage({ result, milliseconds: performance.now() - began }, [result.buffer]);
  }

  onmessage = ({ data }) => {
    ready = ready ? ready.then(() => run(data)) : prepare(data);
    ready.catch(fail);
  };
}
