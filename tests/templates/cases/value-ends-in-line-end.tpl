    if ([[v]]) return;
