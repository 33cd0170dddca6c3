<<<?note/\n/
/**
[[note|doc-text|doc-line]]
 */
eof>>>
[[?note]]/** [[note|doc-text]] */[[/]]
