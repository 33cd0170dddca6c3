#!/usr/bin/env python3
"""Usage: compare.py FORMAT MACHINE...

Fails unless NAME.FORMAT.svg, drawn by the real tool, has just the boxes, arrows and words of
NAME.ksm. The tool may wrap a line, but must keep each of the user's line ends.
"""
import re
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator

Lines = list[str]
SVG = '{http://www.w3.org/2000/svg}'


def split(text: str | None, before: str = '', after: str = '') -> Lines:
    lines = [line.strip() for line in (text or '').replace('\t', ' ').split('\n') if line.strip()]
    return (before + '\n'.join(lines) + after).split('\n') if lines else []


def shows(drawn: Lines, wanted: Lines) -> bool:
    pieces = [line.replace('\xa0', ' ').strip() for line in drawn]
    for line in wanted:
        while line:
            if not pieces or not line.startswith(pieces[0]):
                return False
            line = line.removeprefix(pieces.pop(0)).lstrip()
    return not pieces


class Machine:
    def __init__(self, path: str) -> None:
        self.root = ET.parse(path).getroot()
        self.states = {state.attrib['name']: state for state in self.root.findall('state')}

    def wait(self, state: ET.Element) -> Lines:
        own = split(state.findtext('wait'), 'wait [', ']')
        if own or 'base' not in state.attrib or 'kind' in state.attrib:
            return own
        return self.wait(self.states[state.attrib['base']])

    def box(self, name: str) -> Lines:
        state = self.states[name]
        label = split(state.get('label'))
        mark = ['«return»'] if state.get('kind') == 'return' else []
        return (label if label != split(name) else []) + split(name) + self.wait(state) + mark

    def arrows(self, state: ET.Element) -> Iterator[tuple[str, Lines]]:
        if 'call' in state.attrib:
            yield state.attrib['call'], ['«call in a loop»' if self.wait(state) else '«call»']
        if 'base' in state.attrib:
            yield state.attrib['base'], ['«base»']
        for tag in 'branch', 'interrupt':
            ranked = sum(bool(split(arrow.text)) for arrow in state.findall(tag)) > 1
            for rank, arrow in enumerate(state.findall(tag), 1):
                lines = split(arrow.get('label'))
                if tag == 'interrupt':
                    lines.insert(0, '«pause»' if 'call' in arrow.attrib else '«interrupt»')
                condition = split(arrow.text, f'({rank}) [' if ranked else '[', ']')
                lines += condition or (['[else]'] if rank > 1 else [])
                yield arrow.get('to') or arrow.attrib['call'], lines + split(arrow.get('do'), '/ ')


class Drawing:
    """The words of each box and group by its id, and each arrow's ends and words."""

    def __init__(self, path: str, is_mermaid: bool) -> None:
        self.boxes: dict[str, Lines] = {}
        self.arrows: list[tuple[Lines, Lines]] = []
        parts = list(ET.parse(path).iter(SVG + 'g'))
        labels = {g.get('data-id'): self.words(g) for g in parts if g.get('class') == 'edgeLabel'}
        for part in parts:
            if is_mermaid:
                kind, _, name = part.get('data-ast', '').partition(':')
                name = re.sub(r'#\d+$', '', name).replace('[*]', '')
            else:
                kind, name = part.attrib['class'][0], part.findtext(SVG + 'title', '')
            if kind == 'e':
                words = labels.get(part.get('data-id'), []) if is_mermaid else self.words(part)
                self.arrows.append((re.split('-?>', name), words))
            elif kind in ('n', 's', 'c'):
                self.boxes[name] = self.words(part)

    @staticmethod
    def words(part: ET.Element) -> Lines:
        return [''.join(line.itertext()) for text in part.iter(SVG + 'text')
                for line in text.findall(SVG + 'tspan[@x]') or [text]]

    def take_box(self, wanted: Lines, is_group: bool = False) -> str:
        for name, drawn in self.boxes.items():
            if name.startswith(('g', 'cluster')) == is_group and shows(drawn, wanted):
                del self.boxes[name]
                return name
        raise LookupError(f'no box shows {wanted}, of {self.boxes}')

    def take_arrow(self, ends: Lines, wanted: Lines) -> None:
        between = [arrow for arrow in self.arrows if arrow[0] == ends]
        found = [arrow for arrow in between if shows(arrow[1], wanted)]
        if not found:
            raise LookupError(f'no arrow {ends} shows {wanted}, of {between}')
        self.arrows.remove(found[0])


def compare(machine: Machine, drawing: Drawing, is_mermaid: bool) -> None:
    ids = {name: drawing.take_box(machine.box(name)) for name in machine.states}
    for group in machine.root.findall('layout/group'):
        drawing.take_box(split(group.get('name')), is_group=True)
    drawing.take_arrow(['start', ids[machine.root.attrib['start']]], [])
    for name, state in machine.states.items():
        for target, lines in machine.arrows(state):
            drawing.take_arrow([ids[name], ids[target]], lines)
        if is_mermaid and state.get('kind') == 'end':
            drawing.take_arrow([ids[name], 'end'], [])
    if drawing.arrows or set(drawing.boxes) - {'start', 'end'}:
        raise LookupError(f'it also has {drawing.boxes} and {drawing.arrows}')


def main(extension: str, *paths: str) -> int:
    status = 0
    for path in paths:
        picture = f'{path.removesuffix(".ksm")}.{extension}.svg'
        try:
            compare(Machine(path), Drawing(picture, extension == 'mmd'), extension == 'mmd')
        except LookupError as error:
            print(f'{picture}: {error}', file=sys.stderr)
            status = 1
    return status


sys.exit(main(*sys.argv[1:]))
