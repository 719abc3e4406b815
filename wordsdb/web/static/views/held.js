// The page for a database that is in use: the server waits a while at each try.
setTimeout(() => location.reload(), 1000);
