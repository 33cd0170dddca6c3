puts("[[state]]");
