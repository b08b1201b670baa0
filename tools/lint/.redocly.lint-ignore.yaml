# No route refers to these unions, but programs import the types that are generated from them.
../../openapi.yaml:
  no-unused-components:
    - '#/components/schemas/Options'
    - '#/components/schemas/Position'
    - '#/components/schemas/State'
    - '#/components/schemas/Event'
    - '#/components/schemas/Step'
