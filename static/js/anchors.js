// A chat app may stick a full stop or a bracket to a link, and the server never sees what follows "#".

const named = location.hash.match(/^#([\w-]+)[^\w-]/)?.[1];
if (named && document.getElementById(named)) location.replace(`#${named}`);
