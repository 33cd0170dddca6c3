# The lints that most Dart projects turn on, as far as they concern code of this kind.
analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

linter:
  rules:
    - avoid_init_to_null
    - camel_case_types
    - comment_references
    - constant_identifier_names
    - curly_braces_in_flow_control_structures
    - dangling_library_doc_comments
    - empty_statements
    - library_private_types_in_public_api
    - no_leading_underscores_for_local_identifiers
    - non_constant_identifier_names
    - prefer_final_fields
    - prefer_initializing_formals
    - prefer_typing_uninitialized_variables
    - slash_for_doc_comments
    - unintended_html_in_doc_comment
    - unnecessary_getters_setters
    - unnecessary_string_escapes
    - unnecessary_this
    - unrelated_type_equality_checks
