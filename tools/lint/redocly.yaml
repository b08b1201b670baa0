extends:
  - recommended-strict
rules:
  # Everyone runs their own server, so localhost is the true address.
  no-server-example.com: off
  # The project states no licence.
  info-license: off
  info-license-strict: off
  no-invalid-schema-examples: error
  no-invalid-parameter-examples: error
