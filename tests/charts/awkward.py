#!/usr/bin/env python3
"""Writes machines that have awkward text in every place that a chart shows."""
import string
import xml.etree.ElementTree as ET

NAMES = '''state State note end class classDef style click href default direction TB LR as scale
    hide accTitle accDescr stateDiagram root root_start root_end start fork graph digraph subgraph
    node edge strict cluster_a label constructor __proto__ _ s_end s1 g_end 待機 click待 été'''.split()

TEXTS = [
    'say "hi"', "it's", 'a: b', 'a::b:::c', 'a; b;', 'A --> B', 'a -> b', '--', '<b>bold</b>',
    '<br>', '<script>x</script>', 'a < b && c > d', '&amp; &lt; &#65; &nbsp;', '#', '# title',
    '#35; #quot; #f00;', '%% note', '%%{init: {"theme": "dark"}}%%', '\\', 'C:\\new\\', '\\\\',
    '\\N \\G \\E \\T \\H \\L \\l \\n \\"', 'one\ntwo\n\n   three', 'a\n- b\n1. c\n2) d\n===\n---',
    '見張り、「休む」：待機；', '全角　空白', '長い日本語の文は、空白がなくても「折り返して」表示されます。' * 2,
    '*a* **b** _c_ __d__ `e` ~~f~~', 'snake_case_name', '[a](b) ![c](d)', 'a](b', '[*]', ']', ']]>',
    '[[fork]]', '[fork]', '<<choice>>', 'direction LR', 'go Direction  tb', 'direction\nTB',
    '{ a }', 'a | b', '@{ x }', '$$x^2$$', 'fa:fa-car',
    'www.example.com a@example.com http://example.com',
    'style a fill:#f00;', 'classDef a b:#c;', 'end note', 'x as y', 'a  b   c', 'a\tb', '20°C ¶',
    'ﬂ°°60¶ß', '🙂', 'x' * 200, 'a word ' * 30, string.punctuation, *string.punctuation,
]


def write_machine(path: str, names: list[str], texts: list[str]) -> None:
    machine = ET.Element('machine', format='1', name='graph', lang='c', start=names[0])
    layout = ET.Element('layout')
    for index, (name, text) in enumerate(zip(names, texts)):
        state = ET.SubElement(machine, 'state', name=name, label=text)
        ET.SubElement(state, 'wait').text = text
        target = names[(index + 1) % len(names)]
        ET.SubElement(state, 'branch', to=target, label=text, do=text).text = text
        ET.SubElement(layout, 'group', name=text or name)
        ET.SubElement(layout, 'node', state=name, group=text or name)
    machine.append(layout)
    ET.ElementTree(machine).write(path, encoding='utf-8')


write_machine('keywords.ksm', NAMES, [''] * len(NAMES))
for first in range(0, len(TEXTS), 20):
    some = TEXTS[first:first + 20]
    write_machine(f'labels-{first}.ksm', [f'S{i}' for i in range(len(some))], some)
    # Such names are errors, but a machine with errors is exported too.
    write_machine(f'names-{first}.ksm', some, [''] * len(some))
