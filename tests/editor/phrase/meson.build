foreach name : ['edits', 'random']
  test('phrase-' + name,
    executable('test-' + name, name + '.c',
      dependencies: [document_test_dep, phrase_dep, random_dep],
    ),
    suite: 'editor',
    kwargs: tap,
  )
endforeach
