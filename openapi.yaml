openapi: 3.1.0
info:
  title: Tapete
  version: 0.1.0
  summary: Spanish parchís, Ludo, dominoes and All Fives, played over HTTP and stored state by state.
  description: |
    A game is a list of states that never change. Each state lists the actions on offer, and
    posting one adds the next state. Nothing is shown or acknowledged before it is synced to disk.

    ## A first game

    With curl and jq, create a game against the CPU. For dominoes, change the `ruleset`.

    ```sh
    API=http://localhost:8080
    GAME=$(curl -s $API/games -d '{
      "ruleset": "parchis",
      "seats": [{"kind": "human"}, {"kind": "cpu"}]
    }')
    ```

    The reply has the game's `id`, and the `token` that holds your seat. Keep it.

    ```sh
    ID=$(echo "$GAME" | jq -r .id)
    TOKEN=$(echo "$GAME" | jq -r .token)
    AUTH="Authorization: Bearer $TOKEN"
    ```

    Read the actions on offer. In parchís, the first is to roll.

    ```sh
    OFFER=$(curl -s $API/games/$ID/actions -H "$AUTH")
    echo "$OFFER" | jq .
    ```

    Post one back as it is.

    ```sh
    ACTION=$(echo "$OFFER" | jq '.actions[0]')
    curl -s $API/games/$ID/actions -H "$AUTH" \
      -d "$ACTION" | jq '{status, steps, actions}'
    ```

    The reply comes when it is your turn again. Its `steps` tell what happened meanwhile, and its
    `actions` are your next choice. Go on until its `status` is `finished`.

    ## Where a token comes from

    There are no passwords, and nothing to sign up for.

    - Creating, forking or importing a game replies with a `token`, which holds its `human` seats.
    - Joining a game with its `invite` replies with a `token`, which holds the `open` seat claimed.
    - Or bring your own: send any of those requests with a bearer token of 32 to 128 random letters,
      digits and `._~-`. One token can hold seats in many games.
    - `POST /players` gives a token a name, if you want others to find you.

    A token opens an **account**, which is what holds the seats. An account can have more tokens, for other
    devices, and a recovery key for when they are all lost.

    ## On every route

    - A body is UTF-8 JSON of at most 16 KiB (a record, 1 MiB), whatever its `Content-Type`. A
      leading byte-order mark is ignored, a null member is an absent one, and `2.0` is `2`.
    - Unknown members, options and query parameters are refused by name, as are repeated ones.
    - Replies may gain members and event types. Ignore those you do not know.
    - HEAD works wherever GET does, and `If-None-Match` is honoured, the streams aside.
    - The operator's token never holds a seat. Where a request would gain one, the reply has a new token for it.
    - A revoked token is 401 `token-revoked`, and a banned player's is 403 `banned`.
    - With `--access closed`, a request without a player's or the operator's token is 401 `members-only`,
      except for `/health`, `POST /tokens`, this description and the pages.
    - A private game is 404 on every route without the token of its creator, of a seat's holder,
      of one that a seat is reserved for, or of the operator.
    - While a game with hidden hands is in play, what the token's seats may not see is null on
      every route, in past states too. Once it is finished, all of it is open.
    - CORS preflights are answered for any origin unless `--cors-origin` narrows them. A write from
      a page of any other origin is then 403 `wrong-origin`.
    - An address that has too many connections or streams gets 429 `too-many-requests`.
    - Every refusal is an RFC 9457 problem with a stable `code`. `Accept-Language` chooses the language of
      its `detail`, which is English by default.
    - On any route, a head over 16 KiB is 414 or 431 `too-large`, a `Transfer-Encoding` beside
      `chunked` is 501 `not-implemented`, and framing that RFC 9112 forbids is 400. Each closes the
      connection, and has no problem for a body if the HTTP library refuses it first. That library
      may also answer 400 in place of the 501.
servers:
  - url: /
security:
  - {}
  - token: []
tags:
  - { name: Rulesets, description: What can be played. }
  - { name: Games, description: Starting and finding games. }
  - { name: Play, description: The latest state and what can be done in it. }
  - { name: Seats, description: Joining a game and leaving it. }
  - { name: Players, description: 'Accounts that have a name, and all the games of one account.' }
  - { name: Accounts, description: 'Tokens, signing in, blocks and erasing, for any account, named or not.' }
  - { name: Operator, description: 'For the token that `--operator-token` names. Any other is 403 `operator-only`.' }
  - { name: Contests, description: 'Ratings, and many games among entrants with standings.' }
  - { name: History, description: Every state that a game has been in. }
  - { name: Saved games, description: Forks and portable records. }
  - { name: Service, description: The server itself. }
  - { name: Pages, description: 'What a browser is served. All of it is inside the binary and, like the rulesets, is sent as gzip if `Accept-Encoding` allows.' }

paths:
  /rulesets:
    get:
      operationId: listRulesets
      tags: [Rulesets]
      summary: List the rulesets
      parameters:
        - $ref: '#/components/parameters/AcceptLanguage'
      responses:
        '200':
          description: Every ruleset.
          headers: &cacheable
            ETag: { $ref: '#/components/headers/ETag' }
            Cache-Control: { $ref: '#/components/headers/CacheControl' }
          content:
            application/json:
              schema:
                type: object
                required: [rulesets]
                properties:
                  rulesets: { type: array, items: { $ref: '#/components/schemas/Ruleset' } }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /rulesets/{name}:
    get:
      operationId: getRuleset
      tags: [Rulesets]
      summary: Read a ruleset
      parameters:
        - { name: name, in: path, required: true, schema: { $ref: '#/components/schemas/RulesetName' } }
        - name: preset
          in: query
          description: The form whose `board` to give. For a game, give its `preset`, or none if that is null.
          schema: { type: string, examples: [classic] }
        - $ref: '#/components/parameters/AcceptLanguage'
      responses:
        '200':
          description: Its seats, options, CPU levels and board.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Ruleset' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Create a game
      description: |
        Answered once a person is on turn or the game is over, or else after 10 seconds, while the
        CPUs play on. A bearer token of your own holds the game's `human` seats; without one, the
        server makes one. To hold a seat in a `rated` game it must be a player's, or the reply is 403
        `player-required`. A challenge to somebody who has blocked you is 403 `blocked`, and a sixth that
        waits for one player from one address is 429.
      parameters: &keyed
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewGame' }
            examples:
              parchis:
                summary: Parchís for two people at one screen
                value: { ruleset: parchis }
              dominoes:
                summary: Two rounds of dominoes against the CPU
                value:
                  ruleset: dominoes
                  seats: [{ kind: human, name: Guest }, { kind: cpu, level: heaviest }]
                  options: { rounds: 2 }
              partners:
                summary: Dominoes in pairs, with hidden hands and a CPU for a partner
                value:
                  ruleset: dominoes
                  seats: [{ kind: human }, { kind: cpu }, { kind: cpu, level: doubles }, { kind: cpu }]
                  options: { variant: partners, scoring: all }
              invitation:
                summary: A private game with a seat for a guest, and a minute for each action
                value:
                  ruleset: parchis
                  seats: [{ kind: human }, { kind: open }]
                  private: true
                  turn_seconds: 60
              position:
                summary: An arranged board, played with a real die
                value:
                  ruleset: parchis
                  options: { dice: manual }
                  position:
                    players:
                      - { color: yellow, pieces: [track-10, home, home, home] }
                      - { color: red, pieces: [track-14, stair-2, goal, home] }
                    turn: 0
      responses: &creation-replies
        '201': { $ref: '#/components/responses/Created' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    get:
      operationId: listGames
      tags: [Games]
      summary: List games, newest first
      description: The operator is shown private games too.
      parameters:
        - { name: ruleset, in: query, schema: { $ref: '#/components/schemas/RulesetName' } }
        - name: status
          in: query
          description: One or more of `waiting`, `playing` and `finished`, with commas between.
          schema: { type: string, examples: ['waiting,playing'] }
        - name: mine
          in: query
          description: Only the games that the token sent created, holds a seat in or has one reserved in, private ones included.
          schema: { type: boolean, default: false }
        - name: turn
          in: query
          description: With `mine`, only those in which the token must act now.
          schema: { type: boolean, default: false }
        - name: open
          in: query
          description: Only tables that have a seat which anyone may take.
          schema: { type: boolean, default: false }
        - name: player
          in: query
          description: Only the games in which this player has taken a seat. They are public ones, unless with `mine`.
          schema: { $ref: '#/components/schemas/PlayerId' }
        - $ref: '#/components/parameters/InContest'
        - $ref: '#/components/parameters/ContestInvite'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of games.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/Game' } }
                  next: { type: [string, 'null'], description: Null on the last page. }
              example: { games: [], next: null }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      parameters:
        - name: invite
          in: query
          description: |
            Shows a guest a private game while it is waiting; a private contest's shows all its games. A wrong one is 403
            `wrong-invite`, or 404 in a private game, as on joining.
          schema: { $ref: '#/components/schemas/Invite' }
      responses:
        '200':
          description: The game, with its latest snapshot.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Game' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: cancelGame
      tags: [Seats]
      summary: Cancel a table that is waiting, or delete a game
      description: |
        For its creator; any other token is 403 `wrong-token`. The table has no states, so it ceases
        to be: it is 404 from then on, its streams get `end`, and feeds get `gone`. Once the game has
        started, this is 409 `game-in-progress`.

        The operator may delete any game, with its states. A result stays, with its ratings. An unfinished game of a
        contest counts as lost by every side, and the contest goes on.
      security:
        - token: []
      responses:
        '204':
          description: It is gone.
          headers: &without-etag
            Cache-Control: { $ref: '#/components/headers/CacheControl' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/state:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: getLatestState
      tags: [Play]
      summary: Read the latest state
      parameters:
        - name: after
          in: query
          description: |
            Wait for a state later than this `seq`; -1 waits for the game to start. After 30
            seconds, or at once if the game is finished, the reply is as without `after`.
          schema: { type: integer, minimum: -1 }
        - $ref: '#/components/parameters/Format'
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/Steps'
        - $ref: '#/components/parameters/Size'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200': { $ref: '#/components/responses/Snapshot' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/actions:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: listLatestActions
      tags: [Play]
      summary: List the actions on offer
      parameters:
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/ContestInvite'
      responses: &offer-replies
        '200': { $ref: '#/components/responses/Offer' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: act
      tags: [Play]
      summary: Take an action
      description: |
        Answered once a person is on turn or the game is over, or else after 10 seconds, while the
        CPUs play on. The checks, in order:

        | Case | Reply |
        | --- | --- |
        | No such game | 404 `not-found` |
        | No token | 401 `token-required` |
        | The token holds no seat in this game | 403 `wrong-token` |
        | A bad body | 400 `malformed-json` or `invalid-request` |
        | A seat is still open | 409 `waiting-for-players` |
        | State `seq`+1 came from this action by one of this token's seats | 200; nothing is stored |
        | `seq` is otherwise not the latest | 409 `stale-state` |
        | The game is finished, or today's rules refuse its set-up or state | 409 `game-over` |
        | Another's seat is on turn | 403 `not-your-turn` |
        | The action is not on offer | 422 `illegal-action` |
      security:
        - token: []
      parameters: &text-parameters
        - $ref: '#/components/parameters/Format'
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/Steps'
        - $ref: '#/components/parameters/Size'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Choice' }
            example: { id: move-0, seq: 7 }
      responses:
        '200':
          description: The latest snapshot, and the steps that led to it.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Outcome' }
            text/plain:
              schema: { $ref: '#/components/schemas/SnapshotText' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/IllegalAction' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/events:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: followGame
      tags: [Play]
      summary: Follow a game as server-sent events
      description: |
        Starts with the latest state, or with the one after `Last-Event-ID` or, failing that,
        `after`, and never skips or repeats one. A comment comes every 15 seconds. If the stream
        closes without `end`, connect again with the last id seen. It is refused with 503 while
        90% of `--connections` are in use, and HEAD is 405. To start past the latest state of an
        unfinished game, as a client would after a restore from a backup, is 409 `stale-state`: read
        the game again.
      security:
        - {}
        - token: []
        - accessToken: []
      parameters:
        - name: after
          in: query
          description: Start after this `seq`; -1 gives every state.
          schema: { type: integer, minimum: -1 }
        - name: Last-Event-ID
          in: header
          description: As `after`, which it overrides.
          schema: { type: integer, minimum: -1 }
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: The events, each with its `data` as one line of JSON.
          headers: &stream
            Cache-Control: { $ref: '#/components/headers/CacheControl' }
            X-Accel-Buffering:
              description: Asks a proxy to pass each event on at once.
              required: true
              schema: { const: 'no' }
          content:
            text/event-stream:
              schema: { type: array, items: { $ref: '#/components/schemas/StreamEvent' } }
        '204':
          description: '`Last-Event-ID` is the final state of a finished game. This stops an `EventSource`.'
          headers: *without-etag
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/join:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: joinGame
      tags: [Seats]
      summary: Claim an open seat
      description: |
        A bearer token of your own holds the seat, and makes the request safe to repeat; without
        one, the server makes one. The game starts when its last seat is claimed.

        | Case | Reply |
        | --- | --- |
        | A body that is not JSON, whether or not the game exists | 400 `malformed-json` |
        | No invite, or a wrong one, in a private game | 404 `not-found` |
        | A wrong invite | 403 `wrong-invite` |
        | The creator has removed this token from the table | 403 `wrong-token` |
        | The table is open to anyone, and somebody at it has blocked the player | 403 `blocked` |
        | The game is rated, and the token is not a player's | 403 `player-required` |
        | It is rated and open to anyone, and the player is kept out for no-shows | 403 `no-shows` |
        | No seat is left, `seat` is taken or is reserved for another, or the game is rated and the token has a seat | 409 `no-open-seat` |
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                invite:
                  $ref: '#/components/schemas/Invite'
                  description: Not needed for a seat reserved for the token, nor at a table that is open to anyone.
                seat:
                  $ref: '#/components/schemas/SeatNumber'
                  description: |
                    By default, whatever is reserved for the token. Failing that, the open seat that
                    bears `name`, or the name of the token's player; else the first with no name;
                    else the first.
                name: { $ref: '#/components/schemas/Name', description: "By default the player's, or else the seat's own. A rated game always shows the player's." }
                auto: { $ref: '#/components/schemas/Auto', description: 'By default, as the seat was created.' }
            example: { invite: Jt0wq8Zr-4KfYw2HdAq3Vx, name: Guest }
      responses:
        '200':
          description: The seat, and the token that holds it.
          headers: *without-etag
          content:
            application/json:
              schema:
                type: object
                required: [seat, token]
                properties:
                  seat: { $ref: '#/components/schemas/SeatNumber' }
                  token: { $ref: '#/components/schemas/Token' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/leave:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: leaveGame
      tags: [Seats]
      summary: Leave a table that is waiting
      description: |
        Frees the seats that the token has claimed; with none, it is 403 `wrong-token`. Once the game
        has started, it is 409 `game-in-progress`. Leaving also cancels the table if the seat was
        reserved for the token, claimed or not; if the table is a rematch; if a pairing made it and
        nobody is left; or if its seats have changed over 250 times.
      security:
        - token: []
      responses:
        '200':
          description: The game, as the token left it. If that ended the table, its `status` is `cancelled`.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Game' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/seats/{n}:
    parameters:
      - $ref: '#/components/parameters/Id'
      - { name: n, in: path, required: true, schema: { $ref: '#/components/schemas/SeatNumber' } }
    put:
      operationId: setSeat
      tags: [Seats]
      summary: Give an open seat to a CPU, or open it anew
      description: |
        For the creator of a table that is waiting; any other token is 403 `wrong-token`, and once the
        game has started it is 409 `game-in-progress`. Any reservation ends. Whoever sat there is
        removed, and that token cannot come back, though the invite stays the same. The game starts
        if no seat is left open.

        A seat that was not created `open` is 409 `no-open-seat`, as is any seat of a table whose seats
        have changed over 250 times.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              additionalProperties: false
              properties:
                kind: { enum: [open, cpu] }
                level: { $ref: '#/components/schemas/Level', description: For a `cpu`. By default `random`. }
            example: { kind: cpu, level: expert }
      responses:
        '200':
          description: The game.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Game' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/resign:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: resign
      tags: [Seats]
      summary: Resign a seat
      description: |
        On turn or not, it adds a state whose `last.action` is `resign`; repeating it stores
        nothing. With two sides, the other wins: in `partners`, either seat resigns for its pair.
        With more, the `random` CPU plays the seat from then on, and the last seat not to have
        resigned wins if nobody has before. A resigned seat never wins. A seat that the token does
        not hold is 403 `wrong-token`.
      security:
        - token: []
      parameters: *text-parameters
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                seat:
                  $ref: '#/components/schemas/SeatNumber'
                  description: Needed only if the token holds several.
            example: { seat: 1 }
      responses:
        '200':
          description: The latest snapshot, once a person is on turn or the game is over.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Snapshot' }
            text/plain:
              schema: { $ref: '#/components/schemas/SnapshotText' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/rematch:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: rematch
      tags: [Games]
      summary: Play a finished game's table again
      description: |
        For a seat's holder; before the end it is 409 `game-in-progress`. The first call creates a table
        with the same seats, options and clock, the usual start and a new seed, and reserves each seat
        for the token that held it. The others' calls join it. The old game's `rematch` is its id, unless
        it is cancelled, and another may then be asked for. It is 403 `blocked` if one of the others has blocked
        you, and 409 `no-open-seat` if one has been banned or erased.
      security:
        - token: []
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                auto: { $ref: '#/components/schemas/Auto', description: 'By default, as in the old game.' }
            example: { auto: true }
      responses:
        '200':
          description: The rematch, which somebody had asked for already.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CreatedGame' }
        '201': { $ref: '#/components/responses/Created' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /pairings:
    post:
      operationId: findOpponents
      tags: [Games]
      summary: Find strangers who want the same game
      description: |
        Takes a seat at the table that is waiting for the same `ruleset`, `options`, `seats`,
        `turn_seconds` and `rated`, or else opens one to anyone, with `timeouts` of 3. It has no creator,
        and ends when its last guest leaves or after 600 seconds. A token that asks again while it waits
        gets the same table. Once the game has begun, only an `Idempotency-Key` does.

        A seat is freed once it is no longer `online`, so follow the game or your feed, or ask about the game at least
        every 30 seconds. Two players are never seated together if either has blocked the other. If that rules out
        16 tables that are waiting, it is 409 `no-open-seat`.
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ruleset]
              additionalProperties: false
              properties:
                ruleset: { $ref: '#/components/schemas/RulesetName' }
                preset: { $ref: '#/components/schemas/PresetName' }
                options: { $ref: '#/components/schemas/Options' }
                seats: { type: integer, minimum: 2, maximum: 4, description: 'By default, as few as the options allow.' }
                turn_seconds: { $ref: '#/components/schemas/TurnSeconds', description: By default 30. }
                rated: { $ref: '#/components/schemas/Rated' }
                name: { $ref: '#/components/schemas/Name' }
                auto: { $ref: '#/components/schemas/Auto' }
            example: { ruleset: dominoes, preset: cuban }
      responses:
        '200':
          description: The table that was waiting, which may now have started.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CreatedGame' }
        '201': { $ref: '#/components/responses/Created' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players:
    post:
      operationId: registerPlayer
      tags: [Players]
      summary: Give a token a name
      description: |
        A bearer token of your own becomes the player's, with the games that it holds; without one,
        the server makes one. It counts against `--create-rate`. The operator's token registers
        somebody else, and on a closed server no other may.
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              additionalProperties: false
              properties:
                name: { $ref: '#/components/schemas/PlayerName' }
                bot: { type: boolean, description: Whether a program plays for it. By default `false`. }
            example: { name: North }
      responses:
        '200':
          description: The token was that player already.
          headers: *without-etag
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RegisteredPlayer' }
        '201':
          description: The player, with its token and, this once, its recovery key.
          headers:
            Location:
              description: The player's path.
              required: true
              schema: { type: string, pattern: '^/players/[A-Za-z0-9_-]{22}$' }
            Cache-Control: { $ref: '#/components/headers/CacheControl' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RegisteredPlayer' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    get:
      operationId: findPlayer
      tags: [Players]
      summary: Find a player by name, or list them all
      description: Without `name` it lists everybody, in order of id, and is for the operator.
      parameters:
        - name: name
          in: query
          description: The whole name, whatever its case, accents, width and spaces.
          schema: { type: string, examples: [north] }
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: The player of that name, or none; or a page of players.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties:
                  players: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/Player' } }
                  next: { type: [string, 'null'], description: Only without `name`. Null on the last page. }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players/{id}:
    parameters:
      - $ref: '#/components/parameters/PlayerId'
    get:
      operationId: getPlayer
      tags: [Players]
      summary: Read a player
      responses:
        '200': { $ref: '#/components/responses/Player' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: moderatePlayer
      tags: [Operator]
      summary: Rename or ban a player
      description: |
        A banned player's tokens are 403 `banned`. They leave their tables, their contests and the leaderboards, and
        resign their games, all before the reply unless that takes over 20 seconds. Lifting the ban brings back their
        tokens and ratings. A name given here is not one of the player's three changes a day, and they cannot take back the old one for 30 days.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                name: { $ref: '#/components/schemas/PlayerName' }
                banned: { type: boolean }
            example: { banned: true }
      responses:
        '200': { $ref: '#/components/responses/ChangedPlayer' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: erasePlayer
      tags: [Operator]
      summary: Erase a player
      description: As `DELETE /me` does, with no need of their key.
      security:
        - token: []
      responses:
        '204': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /players/{id}/tokens:
    parameters:
      - $ref: '#/components/parameters/PlayerId'
    post:
      operationId: rescuePlayer
      tags: [Operator]
      summary: Make a token for somebody who is locked out
      description: With `revoke_others` it also drops their recovery key, which a thief may have set. They can then make another.
      security:
        - token: []
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                label: { $ref: '#/components/schemas/Label' }
                revoke_others: { $ref: '#/components/schemas/RevokeOthers' }
            example: { revoke_others: true }
      responses:
        '201': { $ref: '#/components/responses/NewToken' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /tokens:
    post:
      operationId: signIn
      tags: [Accounts]
      summary: Sign in with a code or the recovery key
      description: |
        Send one of the two. It needs no token, except beside an `Idempotency-Key`, where a made-up one will do.
        A code works once, and a key until it is replaced. A wrong, used or
        expired one is 403 `wrong-key`. Each try counts against `--create-rate`.
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                code: { $ref: '#/components/schemas/Code' }
                recovery: { $ref: '#/components/schemas/Recovery' }
                revoke_others: { $ref: '#/components/schemas/RevokeOthers', description: 'Only with `recovery`.' }
                label: { $ref: '#/components/schemas/Label' }
            example: { code: 7KQ2-M9XD-4TRB, label: Phone }
      responses:
        '201': { $ref: '#/components/responses/NewToken' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Read the token's player
      description: It is 404 if the token has none.
      security:
        - token: []
      responses:
        '200': { $ref: '#/components/responses/Player' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: rename
      tags: [Players]
      summary: Change the player's name
      description: |
        The new name shows everywhere, in past games too, and the old one is kept from others for 30 days. A fourth
        change within a day is 429.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              additionalProperties: false
              properties:
                name: { $ref: '#/components/schemas/PlayerName' }
            example: { name: South }
      responses:
        '200': { $ref: '#/components/responses/ChangedPlayer' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: erase
      tags: [Accounts]
      summary: Erase the account
      description: |
        This cannot be undone. It revokes the tokens, leaves the tables and contests, and resigns the games. It removes
        the player's names, and every name that the account gave a seat. Other people's games, ratings and standings
        stay whole, with that seat nameless. All of it is done before the reply, unless that takes over 20 seconds.
      security:
        - token: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                recovery: { $ref: '#/components/schemas/Recovery', description: 'Needed if the account has a key.' }
            example: { recovery: 7KQ2-M9XD-4TRB-0W3H-PZ8N-6CVE-1FJA }
      responses:
        '204': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/tokens:
    get:
      operationId: listTokens
      tags: [Accounts]
      summary: List the account's tokens
      security:
        - token: []
      responses:
        '200':
          description: Those that are not revoked, oldest first.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [tokens, has_recovery]
                properties:
                  tokens:
                    type: array
                    maxItems: 20
                    items:
                      type: object
                      required: [id, label, created_at, current]
                      properties:
                        id: { $ref: '#/components/schemas/TokenId' }
                        label: { $ref: '#/components/schemas/Label' }
                        created_at: { $ref: '#/components/schemas/Time', description: 'For a first token, when its account was first stored; until then, now.' }
                        current: { type: boolean, description: Whether this request was made with it. }
                  has_recovery: { type: boolean, description: Whether the account has a recovery key. }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: addToken
      tags: [Accounts]
      summary: Make another token for the account
      security:
        - token: []
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                label: { $ref: '#/components/schemas/Label' }
            example: { label: Bot }
      responses:
        '201': { $ref: '#/components/responses/NewToken' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/tokens/{id}:
    delete:
      operationId: revokeToken
      tags: [Accounts]
      summary: Revoke a token
      description: Within a second it is refused on every node, its streams end, and the codes that it asked for are void.
      security:
        - token: []
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/TokenId' } }
      responses:
        '204': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/codes:
    post:
      operationId: addCode
      tags: [Accounts]
      summary: Make a code for signing in on another device
      description: It is good for one sign-in, for ten minutes. Only the account's latest ten are kept.
      security:
        - token: []
      parameters: *keyed
      responses:
        '201':
          description: The code.
          headers: *without-etag
          content:
            application/json:
              schema:
                type: object
                required: [code, expires_at]
                properties:
                  code: { $ref: '#/components/schemas/Code' }
                  expires_at: { $ref: '#/components/schemas/Time' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/recovery:
    post:
      operationId: replaceRecoveryKey
      tags: [Accounts]
      summary: Make a new recovery key
      description: The old one stops working. Without it, if there is one, the reply is 403 `wrong-key`.
      security:
        - token: []
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                recovery: { $ref: '#/components/schemas/Recovery', description: 'Needed if the account has a key.' }
            example: { recovery: 7KQ2-M9XD-4TRB-0W3H-PZ8N-6CVE-1FJA }
      responses:
        '201':
          description: The key, which is not shown again.
          headers: *without-etag
          content:
            application/json:
              schema:
                type: object
                required: [recovery]
                properties:
                  recovery: { $ref: '#/components/schemas/Recovery' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/blocks:
    get:
      operationId: listBlocks
      tags: [Accounts]
      summary: List the players whom the account has blocked
      security:
        - token: []
      responses:
        '200':
          description: All of them.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [blocks]
                properties:
                  blocks:
                    type: array
                    maxItems: 200
                    items:
                      type: object
                      required: [id, name]
                      properties:
                        id: { $ref: '#/components/schemas/PlayerId' }
                        name: { $ref: '#/components/schemas/PlayerName' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/blocks/{player}:
    parameters:
      - { name: player, in: path, required: true, schema: { $ref: '#/components/schemas/PlayerId' } }
    put:
      operationId: block
      tags: [Accounts]
      summary: Block a player
      description: |
        They cannot challenge the account, ask it for a rematch or join an open table at which it sits, and are never
        paired with it: the account leaves any pairing at which both are waiting. A contest still has its entrants meet.
      security:
        - token: []
      responses: &block-replies
        '204': { $ref: '#/components/responses/Done' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/AccountConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: unblock
      tags: [Accounts]
      summary: Unblock a player
      security:
        - token: []
      responses: *block-replies

  /me/results:
    get:
      operationId: listResults
      tags: [Players]
      summary: List the account's games in the order in which they ended
      description: |
        They are those that it created or has a seat in, and for the operator everybody's. Keep `next`, and ask with it
        until a page is empty, and again whenever you like: no game is missed or repeated, unless it is deleted first.
      security:
        - token: []
      parameters:
        - { name: after, in: query, description: The `next` of the page before. By default it starts with the first game., schema: { type: string } }
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of finished games.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/Game' } }
                  next: { type: string, description: 'Where to go on from, even if nothing follows yet.' }
              example: { games: [], next: '0' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/declined:
    get:
      operationId: listDeclined
      tags: [Players]
      summary: List the account's tables that a guest has declined
      security:
        - token: []
      responses:
        '200':
          description: The latest 20 of the last week, newest first.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [declined]
                properties:
                  declined:
                    type: array
                    maxItems: 20
                    items:
                      type: object
                      required: [id, ruleset, at, player, name]
                      properties:
                        id: { $ref: '#/components/schemas/GameId' }
                        ruleset: { $ref: '#/components/schemas/RulesetName' }
                        at: { $ref: '#/components/schemas/Time' }
                        player: { type: [string, 'null'], description: "The guest's id, if they are a player." }
                        name: { type: [string, 'null'] }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /me/events:
    get:
      operationId: followFeed
      tags: [Players]
      summary: Follow all of a token's games as server-sent events
      description: |
        The token need not be a player's. On connecting, it is sent each unfinished game that
        `GET /games?mine=true` lists. After that it is sent such a game whenever it appears, changes
        seats, starts, needs the token to act or no longer does, ends or gains a `rematch`. States in
        between may be skipped, but never a turn.

        If the stream closes, connect again, and forget any unfinished game that is not sent anew. It is
        closed if its reader falls 1,024 games behind. Comments, 503 and HEAD are as for a game's stream.
      security:
        - token: []
        - accessToken: []
      responses:
        '200':
          description: The events, each with its `data` as one line of JSON.
          headers: *stream
          content:
            text/event-stream:
              schema: { type: array, items: { $ref: '#/components/schemas/FeedEvent' } }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/states:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: listStates
      tags: [History]
      summary: List a game's states, oldest first
      parameters:
        - name: after
          in: query
          description: Start after this `seq`. Pass the `next` of the page before.
          schema: { type: integer, minimum: -1, default: -1 }
        - name: limit
          in: query
          schema: { type: integer, minimum: 1, maximum: 1000, default: 100 }
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: A page of snapshots.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [states, next]
                properties:
                  states: { type: array, maxItems: 1000, items: { $ref: '#/components/schemas/Snapshot' } }
                  next: { type: [integer, 'null'], description: Null on the last page. }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/states/{seq}:
    parameters:
      - $ref: '#/components/parameters/Id'
      - $ref: '#/components/parameters/Seq'
    get:
      operationId: getState
      tags: [History]
      summary: Read a past state
      description: That of a public game without hidden hands may be cached for a few minutes.
      parameters:
        - $ref: '#/components/parameters/Format'
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/Steps'
        - $ref: '#/components/parameters/Size'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200': { $ref: '#/components/responses/Snapshot' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/states/{seq}/actions:
    parameters:
      - $ref: '#/components/parameters/Id'
      - $ref: '#/components/parameters/Seq'
    get:
      operationId: listActions
      tags: [History]
      summary: List the actions that a past state offered
      parameters:
        - $ref: '#/components/parameters/Lang'
        - $ref: '#/components/parameters/Names'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/ContestInvite'
      responses: *offer-replies

  /games/{id}/states/{seq}/analysis:
    parameters:
      - $ref: '#/components/parameters/Id'
      - $ref: '#/components/parameters/Seq'
    get:
      operationId: analyseState
      tags: [History]
      summary: Value the actions of a state
      description: |
        The ranking by which the `expert` level plays. It depends on the state and never on the
        seed. It is 409 `game-in-progress` while people with different tokens are playing each
        other or the game is rated or a contest's and not over, and 503 when too many analyses are waiting. While hands are hidden, it is 403
        without the token of the seat on turn in that state.
      parameters:
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: The actions, valued.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Analysis' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/review:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: reviewGame
      tags: [History]
      summary: Judge every choice, roll and deal of a game
      description: |
        What each choice lost, and how lucky each roll or deal was, by the values of analysis and
        under the same bans. While hands are hidden it needs the token of a seat, and judges only
        that token's choices. A long game of dominoes takes some seconds, the first time.
      parameters:
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: The game so far, judged.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Review' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/forks:
    parameters:
      - $ref: '#/components/parameters/Id'
    post:
      operationId: forkGame
      tags: [Saved games]
      summary: Start a new game from one of this game's states
      description: |
        Anyone who can read a game can fork it. The fork has a seed of its own, and the original is
        untouched. Tokens and the wait for CPUs are as for creating a game.
        While hands are hidden, and until a rated game or a contest's is over, it is 409 `game-in-progress`.
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewFork' }
            example: { seq: 7, seats: [{ kind: human }, { kind: cpu }] }
      responses:
        '201': { $ref: '#/components/responses/Created' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /games/{id}/record:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      operationId: exportRecord
      tags: [Saved games]
      summary: Export a game, finished or not
      description: While hands are hidden, and until a rated game or a contest's is over, it is 409 `game-in-progress`.
      parameters:
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: The record.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Record' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/Conflict' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /records:
    post:
      operationId: importRecord
      tags: [Saved games]
      summary: Import a record as a new game
      description: |
        Plays the record through the rules and stores the same states, all or nothing. A bad step
        is named by `pointer`. An unfinished game can be played on, with a new seed, and the
        importer's token holds its people's seats.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - { name: private, in: query, schema: { type: boolean, default: false } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Record' }
      responses: *creation-replies
    get:
      operationId: exportRecords
      tags: [Saved games]
      summary: Export every finished game, a line each
      description: |
        The records of the finished games that the token may read, in the order of their creation: the
        public ones, and its own private ones. A game that is damaged is left out.

        A reply that is not whole ends with a broken connection, and never with a last chunk. That is so
        if the server stops, or if the reader takes nothing for 30 seconds. Ask again with `after`. It is
        refused with 503 while 90% of `--connections` are in use, and HEAD is 405.
      parameters:
        - { name: ruleset, in: query, schema: { $ref: '#/components/schemas/RulesetName' } }
        - name: mine
          in: query
          description: Only the games that the token sent created or holds a seat in.
          schema: { type: boolean, default: false }
        - name: player
          in: query
          description: Only the games in which this player has a seat.
          schema: { $ref: '#/components/schemas/PlayerId' }
        - $ref: '#/components/parameters/InContest'
        - $ref: '#/components/parameters/ContestInvite'
        - name: after
          in: query
          description: Only the games created after this one, such as the `about.game` of the last whole line.
          schema: { $ref: '#/components/schemas/GameId' }
      responses:
        '200':
          description: The records, each as one line of JSON.
          headers: *stream
          content:
            application/x-ndjson:
              schema: { type: array, items: { $ref: '#/components/schemas/Record' } }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /ratings/{pool}:
    get:
      operationId: listRatings
      tags: [Contests]
      summary: Read a leaderboard
      description: Everybody who has finished a rated game in the pool and is not banned, by `rating`, with provisional players after all the others.
      parameters:
        - { name: pool, in: path, required: true, schema: { $ref: '#/components/schemas/Pool' } }
        - { name: bot, in: query, description: 'Only bots, or only people.', schema: { type: boolean } }
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of players.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [players, next]
                properties:
                  players: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/RatedPlayer' } }
                  next: { type: [string, 'null'], description: Null on the last page. }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /contests:
    post:
      operationId: createContest
      tags: [Contests]
      summary: Create a contest
      description: |
        A bearer token of your own becomes the organiser's; without one, the server makes one. It need
        not be a player's. This counts once against `--create-rate`, and its games by what they store.
        A `from` that names somebody else's contest is 403 `wrong-token`, and an unfinished one 409 `game-in-progress`.
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewContest' }
            examples:
              class:
                summary: Bots that each play every other ten times
                value: { name: Class of bots, ruleset: dominoes, games: 10, at_once: 5, turn_seconds: 5 }
              club:
                summary: Four rounds in pairs, with real tiles
                value:
                  name: Club night
                  ruleset: dominoes
                  options: { variant: partners }
                  format: swiss
                  rounds: 4
                  play: tables
                  late_entry: true
      responses:
        '201':
          description: The contest, with the organiser's token and the invite.
          headers:
            Location:
              description: The contest's path.
              required: true
              schema: { type: string, pattern: '^/contests/[A-Za-z0-9_-]{22}$' }
            Cache-Control: { $ref: '#/components/headers/CacheControl' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CreatedContest' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/ContestConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    get:
      operationId: listContests
      tags: [Contests]
      summary: List contests, newest first
      parameters:
        - name: mine
          in: query
          description: Only those that the token sent has organised or entered. Otherwise private ones are left out.
          schema: { type: boolean, default: false }
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of contests, without their pairings and standings.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [contests, next]
                properties:
                  contests: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/ContestSummary' } }
                  next: { type: [string, 'null'], description: Null on the last page. }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /contests/{id}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    get:
      operationId: getContest
      tags: [Contests]
      summary: Read a contest, with its standings
      description: |
        Anyone may, unless it is private: that is 404 to all but its organiser, its entrants and whoever has the invite.
        `GET /games?contest=` lists its games, and `GET /records?contest=` exports them.
      parameters:
        - name: format
          in: query
          description: With `csv`, the standings alone, for a spreadsheet. A name that one would take for a formula or a number has `'` put before it.
          schema: { enum: [json, csv], default: json }
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: The contest.
          headers: *cacheable
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Contest' }
            text/csv:
              schema: { type: string }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }
    patch:
      operationId: changeContest
      tags: [Contests]
      summary: Change a contest, or stop it
      description: |
        For the organiser. New terms apply to what is still to come, and after the end only `name` may change
        (409 `game-over`). More `rounds` than a running Swiss could play are 409 `cannot-start`.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                name: { type: string, minLength: 1, maxLength: 80 }
                rounds: { type: integer, minimum: 1, maximum: 255, description: Of a Swiss. No fewer than have begun. }
                turn_seconds: { $ref: '#/components/schemas/TurnSeconds' }
                timeouts: { $ref: '#/components/schemas/Timeouts' }
                advance: { $ref: '#/components/schemas/Advance' }
                status:
                  description: Stops it, with the standings as they are. A game in play may be played out, and is rated if it was to be, but counts in no standing.
                  const: finished
            example: { rounds: 3 }
      responses: &contest-replies
        '200': { $ref: '#/components/responses/ChangedContest' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/ContestConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }
    delete:
      operationId: deleteContest
      tags: [Contests]
      summary: Delete a contest that has not started
      description: For the organiser. Once a round has begun it is 409 `game-in-progress` or `game-over`.
      security:
        - token: []
      responses:
        '204':
          description: It is gone.
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/ContestConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /contests/{id}/entries:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: enterContest
      tags: [Contests]
      summary: Enter a contest, or enter somebody in it
      description: |
        A player enters with their own token, and their games then come to their feed, with their seat already taken.
        The organiser sends one of `name`, `level` and `entry`. Only a `level` does anything when it is repeated.
        With `late_entry`, an entry or a return after the start counts from the next round.

        | Case | Reply |
        | --- | --- |
        | The token is not a player's | 403 `player-required` |
        | A wrong invite | 403 `wrong-invite`, or 404 if it is private |
        | The organiser has removed the player, or the request is the organiser's to make | 403 `wrong-token` |
        | The `name` differs from an entrant's only in case, accents or blanks | 409 `name-taken` |
        | The contest has started, and takes no late entry | 409 `entries-closed` |
        | It has 256 entrants, four CPUs, or 500 players whom the organiser has removed | 409 `contest-full` |
        | The entry has come back 10 times | 409 `limit-reached` |
      security:
        - token: []
      parameters: *keyed
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                invite:
                  $ref: '#/components/schemas/Invite'
                  description: Not needed by the organiser, nor in a contest that is open to anyone.
                auto: { $ref: '#/components/schemas/Auto' }
                partner:
                  description: |
                    In a contest of pairs, and only there: the other's id or name. The pair has entered once
                    each has named the other, and until then either may name somebody else.
                  type: string
                level: { $ref: '#/components/schemas/Level', description: 'Enters a CPU, which fills both seats of a pair.' }
                name: { type: string, minLength: 1, maxLength: 80, description: 'Enters a person or a pair by name alone, where `play` is `tables`.' }
                entry:
                  $ref: '#/components/schemas/EntryNumber'
                  description: Brings back one that the organiser withdrew. One that is still in the standings may come back in any format, from the next round.
            example: { invite: Jt0wq8Zr-4KfYw2HdAq3Vx, auto: true }
      responses: &keyed-contest-replies
        '200': { $ref: '#/components/responses/ChangedContest' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '409': { $ref: '#/components/responses/ContestConflict' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/KeyReused' }
        '429': { $ref: '#/components/responses/TooManyRequests' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /contests/{id}/entries/{entry}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - { name: entry, in: path, required: true, schema: { $ref: '#/components/schemas/EntryNumber' } }
    delete:
      operationId: withdrawEntry
      tags: [Contests]
      summary: Withdraw an entry
      description: |
        For the organiser, the entrant or either of a pair; repeating it does nothing. Before its first round,
        the entry is simply gone. Afterwards it stays in the standings, resigns the games that it is
        playing, and loses those that it has not begun, each as its round comes. A CPU plays out what it
        has begun, and a Swiss pairs the entry no more. After the end it is 409 `game-over`.
        A player whom the organiser withdraws cannot enter again until the organiser brings the entry back.
      security:
        - token: []
      responses: *contest-replies

  /contests/{id}/rounds:
    parameters:
      - $ref: '#/components/parameters/ContestId'
    post:
      operationId: startRound
      tags: [Contests]
      summary: Start a round
      description: |
        For the organiser. Round 1 closes the entries, unless it takes late ones. Asking for a round that has begun does nothing.

        | Case | Reply |
        | --- | --- |
        | Fewer than two entrants, more Swiss rounds than they allow, or over `--contest-games` games | 409 `cannot-start` |
        | It is not the next round, or too few are left for it | 409 `cannot-start` |
        | The round before is still being played | 409 `game-in-progress` |
        | The contest is over | 409 `game-over` |
      security:
        - token: []
      parameters: *keyed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [round]
              additionalProperties: false
              properties:
                round: { type: integer, minimum: 1 }
            example: { round: 1 }
      responses: *keyed-contest-replies

  /contests/{id}/rounds/{n}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/RoundNumber'
    get:
      operationId: getRound
      tags: [Contests]
      summary: Read a round that has begun
      parameters:
        - $ref: '#/components/parameters/ContestInvite'
      responses:
        '200':
          description: Its pairings.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [round, pairings]
                properties:
                  round: { type: integer }
                  pairings: { type: array, items: { $ref: '#/components/schemas/ContestPairing' } }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /contests/{id}/rounds/{n}/tables/{table}:
    parameters:
      - $ref: '#/components/parameters/ContestId'
      - $ref: '#/components/parameters/RoundNumber'
      - { name: table, in: path, required: true, schema: { type: integer, minimum: 1 } }
    put:
      operationId: enterResult
      tags: [Contests]
      summary: Enter or correct a pairing's result
      description: |
        For the organiser, in any round that has begun, also after the end. The latest counts, and all are kept. It
        overrules an online pairing, for all its `games`, but never a rating.

        | Case | Reply |
        | --- | --- |
        | A bye; or, in a knockout, a level result that leaves open who goes on | 400 `invalid-request` |
        | It would change who went on to a knockout's round that has begun | 409 `round-begun` |
        | The table has had 100 results | 409 `limit-reached` |
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              description: |
                One of the three. Where some are absent and two or more are not, `absent` may go with either of the
                others, whose items for the absent are ignored. Alone, it leaves those who came level.
              type: object
              additionalProperties: false
              properties:
                scores:
                  description: In the order of the pairing's `entries`. The highest wins.
                  type: array
                  items: { type: [integer, 'null'], minimum: 0, maximum: 99999 }
                places:
                  description: In the same order, from 1. Those who are level share one.
                  type: array
                  items: { type: [integer, 'null'], minimum: 1, maximum: 4 }
                absent: { type: array, description: The entries that did not come., items: { $ref: '#/components/schemas/EntryNumber' } }
            example: { scores: [200, 143] }
      responses: *contest-replies

  /health:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Ask whether the server is ready
      responses:
        '200':
          description: It is ready.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status: { const: ok }
                  version: { type: string }
              example: { status: ok, version: 0.1.0 }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Read the server's counters
      description: Those of requests and commits start at zero with the server. They name routes, never games or clients.
      responses:
        '200':
          description: Prometheus text, version 0.0.4.
          headers: *cacheable
          content:
            text/plain:
              schema: { type: string }
              example: |
                # HELP tapete_streams Open event streams.
                # TYPE tapete_streams gauge
                tapete_streams 3
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /openapi.yaml:
    get:
      operationId: getDescription
      tags: [Service]
      summary: Read this description
      responses:
        '200':
          description: The description that the server was built with.
          headers: *cacheable
          content:
            application/yaml:
              schema: { type: string }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /:
    get:
      operationId: getClient
      tags: [Pages]
      summary: Open the web client
      description: Any query is ignored, since a shared link may gain one.
      responses: &page-replies
        '200': { $ref: '#/components/responses/Page' }
        '304': { $ref: '#/components/responses/PageNotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /reference:
    get:
      operationId: getReference
      tags: [Pages]
      summary: Browse this description
      description: Any query is ignored, since a shared link may gain one. `/reference/` redirects here.
      responses: *page-replies

  /embed.js:
    get:
      operationId: getEmbed
      tags: [Pages]
      summary: Load the module that defines `<tapete-table>`
      description: For a page of any origin that CORS allows. Any query is ignored.
      responses:
        '200': { $ref: '#/components/responses/File' }
        '304': { $ref: '#/components/responses/FileNotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /words/{section}:
    get:
      operationId: getWords
      tags: [Pages]
      summary: Read a section of the catalogue of phrases
      description: Its keys are for the pages, and may change.
      parameters:
        - { name: section, in: path, required: true, schema: { type: string, examples: [rules] } }
        - $ref: '#/components/parameters/AcceptLanguage'
      responses:
        '200':
          description: Its phrases.
          headers: *cacheable
          content:
            application/json:
              schema:
                type: object
                required: [language, languages, phrases]
                properties:
                  language: { type: string, description: The code of the one that was chosen. }
                  languages: { type: object, description: 'The name of each that the server speaks, by its code.', additionalProperties: { type: string } }
                  phrases: { type: object, additionalProperties: { type: string } }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /web/{file}:
    get:
      operationId: getFile
      tags: [Pages]
      summary: Read a file that the pages use
      parameters:
        - { name: file, in: path, required: true, schema: { type: string, examples: [page.css] } }
      responses: &file-replies
        '200': { $ref: '#/components/responses/File' }
        '304': { $ref: '#/components/responses/FileNotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '401': { $ref: '#/components/responses/Unauthorized' }
        '403': { $ref: '#/components/responses/Forbidden' }
        '404': { $ref: '#/components/responses/NotFound' }
        '405': { $ref: '#/components/responses/MethodNotAllowed' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /web/{folder}/{file}:
    get:
      operationId: getFolderFile
      tags: [Pages]
      summary: Read a file of one game, or of the reference
      parameters:
        - { name: folder, in: path, required: true, schema: { type: string, examples: [reference] } }
        - { name: file, in: path, required: true, schema: { type: string, examples: [openapi.json] } }
      responses: *file-replies

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: |
        The `token` in the reply to creating or joining a game, registering or signing in, or one of your own.
        It opens an account, and only its hash is stored.
    accessToken:
      type: apiKey
      in: query
      name: access_token
      description: The same token, for the event streams alone, since `EventSource` sets no headers.

  parameters:
    Id: { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/GameId' } }
    Seq: { name: seq, in: path, required: true, schema: { $ref: '#/components/schemas/Seq' } }
    PlayerId: { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/PlayerId' } }
    ContestId: { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/ContestId' } }
    ContestInvite:
      name: invite
      in: query
      description: Shows a private contest, and its games, to somebody who is neither its organiser nor an entrant.
      schema: { $ref: '#/components/schemas/Invite' }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Makes the request safe to repeat. For a day, the same bearer token and key get the first reply's status and
        secrets, with the game, contest or player as it now is, or 404 if that is gone. A refusal leaves the key unused.
        Make each key random, such as a UUID, and send it bare or in double quotes. Without a token it is 401 `token-required`.
      schema: { type: string, minLength: 1, maxLength: 255 }
    RoundNumber: { name: n, in: path, required: true, schema: { type: integer, minimum: 1 } }
    InContest:
      name: contest
      in: query
      description: Only the games of this contest.
      schema: { $ref: '#/components/schemas/ContestId' }
    Limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
    Cursor: { name: cursor, in: query, description: The `next` of the page before., schema: { type: string } }
    Format:
      name: format
      in: query
      description: With `text`, the snapshot is rendered for a terminal. Refusals are still JSON.
      schema: { enum: [json, text], default: json }
    Lang:
      name: lang
      in: query
      description: |
        With `format=text`, the language of the text, by default English. With JSON, it adds sentences that
        are worded for the request's token: `prompt`, `result`, each `text` and `explanation`. A token that holds
        one seat is "you". `/words/{section}` lists the languages.
      schema: { type: string, examples: [en, es] }
    AcceptLanguage:
      name: Accept-Language
      in: header
      description: Chooses the language of titles, descriptions and phrases. English is the default.
      schema: { type: string, examples: ['es-MX, en;q=0.5'] }
    Names:
      name: names
      in: query
      description: |
        How sentences name a seat. As `shown`, a player's name has `@` before it, one that could pass for that is in
        quotes, and a seat with none has its color or its number. `blank` writes `{0}` for seat 0, for you to replace.
      schema: { enum: [shown, blank], default: shown }
    AsSeat:
      name: seat
      in: query
      description: |
        Shows and words a finished game's states as this seat saw them then. Until the game is over, it is
        409 `game-in-progress`.
      schema: { $ref: '#/components/schemas/SeatNumber' }
    Steps:
      name: steps
      in: query
      description: How many of the latest steps the text tells, by default 6. In a GET of JSON with `lang`, it adds so many as `steps`.
      schema: { type: integer, minimum: 0, maximum: 1000 }
    Size:
      name: size
      in: query
      description: |
        With `compact`, the text suits a terminal of 24 lines; it is `full` by default. With JSON and `lang`, it adds
        `table`, and has the sentences worded as the text's are: pieces are lettered, and nobody is "you".
      schema: { enum: [full, compact] }

  headers:
    ETag:
      description: Send it back as `If-None-Match` to get 304 while nothing has changed.
      required: true
      schema: { type: string, pattern: '^"[!#-~]+"$' }
    CacheControl:
      description: Some minutes for a past state, never where the reply depends on the token or the server is closed.
      required: true
      schema:
        enum: ['public, max-age=300, must-revalidate', 'private, no-store', no-cache, 'private, no-cache']
    ContentSecurityPolicy:
      description: The page may load from and call this server alone, with no inline script or style.
      required: true
      schema: { type: string }
    RetryAfter:
      description: Seconds to wait.
      required: true
      schema: { type: string, pattern: '^[1-9][0-9]*$' }

  responses:
    Created:
      description: The game, with the token that holds its people's seats.
      headers:
        Location:
          description: The game's path.
          required: true
          schema: { type: string, pattern: '^/games/[A-Za-z0-9_-]{22}$' }
        Cache-Control: { $ref: '#/components/headers/CacheControl' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/CreatedGame' }
    Snapshot:
      description: The snapshot.
      headers: *cacheable
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Snapshot' }
        text/plain:
          schema: { $ref: '#/components/schemas/SnapshotText' }
    Player:
      description: The player.
      headers: *cacheable
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Player' }
    ChangedPlayer:
      description: The player, as the request has left them.
      headers: *without-etag
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Player' }
    NewToken:
      description: The token, which is not shown again.
      headers: *without-etag
      content:
        application/json:
          schema:
            type: object
            required: [id, label, token]
            properties:
              id: { $ref: '#/components/schemas/TokenId' }
              label: { $ref: '#/components/schemas/Label' }
              token: { $ref: '#/components/schemas/Token' }
    Done:
      description: It is done.
      headers: *without-etag
    AccountConflict:
      description: |
        Another player has a name like that, or had within 30 days (`name-taken`); the token has another name
        (`already-registered`); it is the account's only token (`last-token`); or the account has 20 tokens or 200 blocks
        (`limit-reached`).
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 409 }
                  code: { enum: [name-taken, already-registered, last-token, limit-reached] }
    ChangedContest:
      description: The contest, as the request has left it.
      headers: *without-etag
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Contest' }
    ContestConflict:
      description: The contest is too early or too late for that, or is full.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 409 }
                  code: { enum: [entries-closed, contest-full, cannot-start, game-in-progress, game-over, name-taken, limit-reached, round-begun] }
    Offer:
      description: The actions, and whose they are.
      headers: *cacheable
      content:
        application/json:
          schema:
            type: object
            required: [seq, turn, actions]
            properties:
              seq: { $ref: '#/components/schemas/Seq' }
              turn: { $ref: '#/components/schemas/Turn' }
              actions: { $ref: '#/components/schemas/Actions' }
          example: { seq: 0, turn: 1, actions: [{ id: roll, seq: 0, type: roll }] }
    NotModified:
      description: The reply would have the `ETag` given in `If-None-Match`.
      headers: *cacheable
    Page:
      description: The page.
      headers: &page
        ETag: { $ref: '#/components/headers/ETag' }
        Cache-Control: { $ref: '#/components/headers/CacheControl' }
        Content-Security-Policy: { $ref: '#/components/headers/ContentSecurityPolicy' }
      content:
        text/html: { schema: { type: string } }
    PageNotModified:
      description: The page would have the `ETag` given in `If-None-Match`.
      headers: *page
    File:
      description: The file, with the type that its name implies.
      headers: &file
        ETag: { $ref: '#/components/headers/ETag' }
        Cache-Control: { $ref: '#/components/headers/CacheControl' }
        Content-Security-Policy: { description: 'With HTML, as for a page.', schema: { type: string } }
      content:
        text/javascript: { schema: { type: string } }
        text/css: { schema: { type: string } }
        text/html: { schema: { type: string } }
        image/svg+xml: { schema: { type: string } }
        image/png: { schema: { type: string, contentMediaType: image/png } }
        application/json: { schema: { type: object, additionalProperties: true } }
    FileNotModified:
      description: The file would have the `ETag` given in `If-None-Match`.
      headers: *file
    BadRequest:
      description: The body is not JSON, or a member, option, position or parameter is wrong.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 400 }
                  code: { enum: [malformed-json, invalid-request] }
          example:
            type: about:blank
            status: 400
            title: Bad Request
            code: invalid-request
            detail: '"rounds" must be a whole number from 1 to 20.'
            pointer: /options/rounds
    Unauthorized:
      description: No bearer token was sent, or it has been revoked, or the server is closed and it is not a player's.
      headers:
        WWW-Authenticate: { required: true, schema: { type: string, pattern: ^Bearer } }
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 401 }
                  code: { enum: [token-required, token-revoked, members-only] }
    Forbidden:
      description: |
        The token has no right to that seat, table or contest, or is not a player's or the operator's; the player is
        banned or blocked, or has been absent from too many rated games; the invite, code or key is wrong; or the page is of an
        origin that `--cors-origin` leaves out.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 403 }
                  code:
                    enum:
                      [wrong-token, not-your-turn, wrong-invite, player-required, no-shows, wrong-origin, wrong-key,
                       operator-only, banned, blocked]
    NotFound:
      description: There is no such route, file, ruleset, pool, player, token, contest, entry, game, seat or state, or the game is private.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 404 }
                  code: { const: not-found }
    MethodNotAllowed:
      description: The path was asked with a method that it does not take.
      headers:
        Allow: { required: true, schema: { type: string } }
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 405 }
                  code: { const: method-not-allowed }
    Conflict:
      description: |
        The game has moved on from `seq`, is finished, is full or has not started. Or it must end
        first (`game-in-progress`): for analysis, if people are playing each other; for a record or
        a fork, if hands are hidden; for all three, if it is rated or a contest's; and for a rematch. That
        is also the code for changing a table whose game has started.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 409 }
                  code:
                    enum: [stale-state, game-over, no-open-seat, waiting-for-players, game-in-progress]
    TooLarge:
      description: The body is over 16 KiB, or the record over 1 MiB.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 413 }
                  code: { const: too-large }
    IllegalAction:
      description: The action is not on offer. `rule` names the rule, `detail` explains it, and `actions` are the legal ones.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                required: [rule, actions]
                properties:
                  status: { type: integer, const: 422 }
                  code: { const: illegal-action }
                  rule: { $ref: '#/components/schemas/Rule' }
                  actions: { $ref: '#/components/schemas/Actions' }
          example:
            type: about:blank
            status: 422
            title: Unprocessable Content
            code: illegal-action
            detail: The die must be rolled first.
            rule: must-roll
            actions: [{ id: roll, seq: 0, type: roll }]
    KeyReused:
      description: That token has used that `Idempotency-Key` in the last day, with another path, query or body.
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 422 }
                  code: { const: key-reused }
    TooManyRequests:
      description: |
        This address has too many connections or streams, or has made `--create-rate` games, players and contests
        in a minute. Each change to an account, each try of a code or a key, and each 128 KiB that it stores counts as one more,
        so the wait may be longer than a minute. Challenges and changes of name have limits of their own.
      headers:
        Retry-After: { $ref: '#/components/headers/RetryAfter' }
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 429 }
                  code: { const: too-many-requests }
    Unavailable:
      description: |
        The server is stopping, is crowded, has no disk to spare for a new game, or cannot use its database. If `detail` says that the
        outcome is unknown, repeat the request with its `seq` or its `Idempotency-Key`.
      headers:
        Retry-After: { $ref: '#/components/headers/RetryAfter' }
      content:
        application/problem+json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Problem'
              - type: object
                properties:
                  status: { type: integer, const: 503 }
                  code: { const: unavailable }

  # Generators of clients read these too, which is why a member's default is told in its description
  # (`default` would make it required), and a schema is extended only inside `allOf`.
  schemas:
    Problem:
      type: object
      required: [type, status, title, code, detail]
      properties:
        type: { const: about:blank }
        status: { type: integer }
        title: { type: string, minLength: 1 }
        code:
          description: Stable; the member for a program to test.
          enum:
            [malformed-json, invalid-request, token-required, wrong-token, not-your-turn, wrong-invite,
             not-found, method-not-allowed, stale-state, game-over, no-open-seat, waiting-for-players,
             game-in-progress, name-taken, already-registered, too-large, illegal-action, key-reused,
             too-many-requests, not-implemented, unavailable, player-required, entries-closed,
             contest-full, cannot-start, no-shows, wrong-origin, token-revoked, members-only, wrong-key,
             operator-only, banned, blocked, last-token, limit-reached, round-begun]
        detail: { type: string, minLength: 1, description: The cause and the way out. }
        pointer: { type: string, format: json-pointer, description: The member at fault. }
        rule: { $ref: '#/components/schemas/Rule' }
        actions: { $ref: '#/components/schemas/Actions' }

    GameId: { type: string, pattern: '^[A-Za-z][A-Za-z0-9_-]{21}$' }
    PlayerId: { type: string, pattern: '^[A-Za-z][A-Za-z0-9_-]{21}$' }
    ContestId: { type: string, pattern: '^[A-Za-z][A-Za-z0-9_-]{21}$' }
    Token: { type: string, pattern: '^[A-Za-z0-9._~-]{32,128}$' }
    TokenId: { type: string, pattern: '^[A-Za-z][A-Za-z0-9_-]{21}$' }
    Label: { type: [string, 'null'], maxLength: 40, description: "Tells a token from the others. It is cleaned as a seat's name is." }
    Code: { type: string, description: 'Its case, spaces and dashes do not matter.', examples: [7KQ2-M9XD-4TRB] }
    Recovery: { type: string, description: 'The recovery key. Its case, spaces and dashes do not matter.' }
    RevokeOthers: { type: boolean, description: "Revokes all the account's other tokens, and its codes. By default `false`." }
    Seq: { type: integer, minimum: 0, description: A state's number. It counts from 0 with no gaps. }
    SeatNumber: { type: integer, minimum: 0, maximum: 3 }
    SeatNumbers: { type: array, uniqueItems: true, items: { $ref: '#/components/schemas/SeatNumber' } }
    Turn:
      description: The seat to act, or null once the game is finished.
      type: [integer, 'null']
      minimum: 0
      maximum: 3
    GameStatus:
      description: A game is `waiting`, and has no state, until its last open seat is claimed. Only the reply to leaving can be `cancelled`.
      enum: [waiting, playing, finished, cancelled]
    Why: { const: declined, description: Present if the table is gone because a guest declined their seat. }
    Invite: { type: string, minLength: 1, description: Lets its bearer claim an open seat. }
    Name:
      description: |
        It loses outer spaces, invisible characters and those that reorder or break a line, and is
        null if nothing visible is left. Control characters are refused. Two seats may have the same.
      type: [string, 'null']
      maxLength: 40
    PlayerName:
      description: |
        2 to 24 visible characters, cleaned as a seat's name is. It may not differ from another player's only in
        case, accents, width, spaces, invisible characters, or letters that look alike (Unicode TS 39).
      type: string
    Player:
      type: object
      required: [id, name, bot, created_at, ratings]
      properties:
        id: { $ref: '#/components/schemas/PlayerId' }
        name: { $ref: '#/components/schemas/PlayerName' }
        bot: { type: boolean }
        banned: { type: boolean, description: Shown to the operator alone. }
        created_at: { $ref: '#/components/schemas/Time' }
        ratings:
          description: By pool, for each in which the player has finished a rated game.
          type: object
          additionalProperties: { $ref: '#/components/schemas/Rating' }
    RegisteredPlayer:
      allOf:
        - $ref: '#/components/schemas/Player'
        - &with-token
          type: object
          required: [token]
          properties:
            token: { $ref: '#/components/schemas/Token' }
        - type: object
          properties:
            recovery: { $ref: '#/components/schemas/Recovery', description: 'Only on registering, and unless the account had one.' }
    Pool:
      description: One of a ruleset's `pools`. Each form of a game has ratings of its own.
      type: string
      examples: [parchis, dominoes-partners]
    Rating:
      description: Weng–Lin Plackett–Luce, with the defaults of OpenSkill. A result counts within a second.
      type: object
      required: [rating, mu, sigma, games, wins, provisional]
      properties:
        rating: { type: integer, description: '1500 + 40 × (`mu` − 25), rounded.' }
        mu: { type: number }
        sigma: { type: number }
        games: { type: integer, minimum: 1 }
        wins: { type: integer, minimum: 0 }
        provisional: { type: boolean, description: True before 10 games. }
    RatedPlayer:
      allOf:
        - type: object
          required: [id, name, bot]
          properties:
            id: { $ref: '#/components/schemas/PlayerId' }
            name: { $ref: '#/components/schemas/PlayerName' }
            bot: { type: boolean }
        - $ref: '#/components/schemas/Rating'
    Rated:
      description: |
        Its result counts in the players' ratings. It takes only registered players, one seat each, a secret
        seed, the usual start, server dice and a clock; `timeouts` is 3 unless given. By default `false`.
      type: boolean
    NewContest:
      type: object
      required: [name, ruleset]
      additionalProperties: false
      properties:
        name: { type: string, minLength: 1, maxLength: 80, description: Cleaned as a seat's name is. }
        ruleset: { $ref: '#/components/schemas/RulesetName' }
        preset: { $ref: '#/components/schemas/PresetName' }
        options:
          $ref: '#/components/schemas/Options'
          description: As for a game of so many `sides`. Online, the server rolls the dice.
        format: { $ref: '#/components/schemas/ContestFormat' }
        sides: { type: integer, minimum: 2, maximum: 4, description: 'The entrants at a table. By default 2, as a round robin must have.' }
        play: { $ref: '#/components/schemas/ContestPlay' }
        rounds:
          description: For a Swiss, and required there. With two sides, it may have as many as a round robin of its entrants would.
          type: integer
          minimum: 1
          maximum: 255
        order: { $ref: '#/components/schemas/ContestOrder' }
        late_entry: { type: boolean, description: 'A Swiss then takes entries and returns after the start, with no points for the rounds missed. By default `false`.' }
        private: { type: boolean, description: 'It and its games are only for the organiser, the entrants and whoever has the invite. By default `false`, or as the contest in `from` is.' }
        from: { $ref: '#/components/schemas/ContestSource' }
        games:
          description: For each pairing, with the sides changing seats from game to game. By default 1.
          type: integer
          minimum: 1
          maximum: 1000
        at_once: { type: integer, minimum: 1, maximum: 16, description: How many of a pairing's games run together. By default 1. }
        turn_seconds: { $ref: '#/components/schemas/TurnSeconds', description: By default 60. }
        timeouts: { $ref: '#/components/schemas/Timeouts', description: 'By default 3, so that an absent entrant forfeits unasked.' }
        advance: { $ref: '#/components/schemas/Advance' }
        open_to: { $ref: '#/components/schemas/OpenTo', description: 'With `anyone`, players enter without the invite. By default `invite`.' }
        rated: { type: boolean, description: 'Its games are rated, except those against a CPU. By default `false`.' }
    ContestFormat:
      description: |
        In a round robin, which is the default, everybody meets everybody. In a Swiss, entrants meet others of like
        score; with two sides, never twice, and nobody has two byes. A knockout is seeded in order of entry.
      enum: [round-robin, swiss, knockout]
    ContestPlay:
      description: |
        By default `online`. With `tables`, people use real tiles and boards, and the organiser enters one result for
        each pairing. No games are made, so it takes no clock, no CPU, and neither `games` nor `rated`.
      enum: [online, tables]
    ContestOrder:
      description: |
        The tie-breaks after points. By default `head-to-head`, `tiebreak`, `difference` in a round robin;
        `tiebreak`, `difference`, `head-to-head` in a Swiss; and none in a knockout.
      type: array
      uniqueItems: true
      items: { $ref: '#/components/schemas/TieBreak' }
    TieBreak: { enum: [head-to-head, tiebreak, difference, scored] }
    ContestSource:
      description: Enters the `top` of a finished contest of the organiser's, passing over any who have left. Of those who share a rank, the earlier entry is first.
      type: object
      required: [contest, top]
      additionalProperties: false
      properties:
        contest: { $ref: '#/components/schemas/ContestId' }
        top: { type: integer, minimum: 2, maximum: 256 }
    Advance:
      description: With `manual`, the organiser starts each round, and not only the first. By default `auto`, or `manual` with `tables`.
      enum: [auto, manual]
    ContestSummary:
      type: object
      required:
        [id, name, ruleset, preset, options, pairs, format, sides, play, rounds, games, at_once, turn_seconds, timeouts, advance,
         order, late_entry, open_to, private, rated, from, created_at, status, round]
      properties:
        id: { $ref: '#/components/schemas/ContestId' }
        name: { type: string }
        ruleset: { $ref: '#/components/schemas/RulesetName' }
        preset: { $ref: '#/components/schemas/MatchingPreset' }
        options: { $ref: '#/components/schemas/Options' }
        pairs: { type: boolean, description: Whether each entry is two players. }
        format: { $ref: '#/components/schemas/ContestFormat' }
        sides: { type: integer }
        play: { $ref: '#/components/schemas/ContestPlay' }
        rounds: { type: [integer, 'null'], description: 'Null for a round robin or a knockout, in a list and until it starts.' }
        games: { type: integer }
        at_once: { type: integer }
        turn_seconds: { type: [integer, 'null'], description: Null with `tables`. }
        timeouts: { type: [integer, 'null'] }
        order: { $ref: '#/components/schemas/ContestOrder' }
        late_entry: { type: boolean }
        private: { type: boolean }
        from: { oneOf: [{ $ref: '#/components/schemas/ContestSource' }, { type: 'null' }] }
        advance: { $ref: '#/components/schemas/Advance' }
        open_to: { $ref: '#/components/schemas/OpenTo' }
        rated: { type: boolean }
        created_at: { $ref: '#/components/schemas/Time' }
        status:
          description: A Swiss finishes early if withdrawals leave no round in which nobody meets twice. With `manual` and `late_entry` it waits instead.
          enum: [waiting, playing, finished]
        round: { type: integer, minimum: 0, description: 'The latest that has begun, or 0.' }
    Contest:
      allOf:
        - $ref: '#/components/schemas/ContestSummary'
        - type: object
          required: [you, unpaired, pairings, standings]
          properties:
            you:
              description: What the request's token is to it.
              type: object
              required: [organiser, entry]
              properties:
                organiser: { type: boolean }
                entry: { type: [integer, 'null'] }
            unpaired:
              description: Those whose partner has yet to name them. They are left out while they are alone.
              type: array
              items:
                allOf:
                  - $ref: '#/components/schemas/Entry'
                  - type: object
                    required: [partner]
                    properties:
                      partner: { $ref: '#/components/schemas/PlayerId' }
            pairings: { type: array, description: Those of this round., items: { $ref: '#/components/schemas/ContestPairing' } }
            standings: { type: array, description: Best first., maxItems: 256, items: { $ref: '#/components/schemas/Standing' } }
            invite:
              $ref: '#/components/schemas/Invite'
              description: Shown to the organiser alone, while entries are open or if it is private.
            removed:
              description: For the organiser alone. The players whom they withdrew before a first round, and may bring back.
              type: array
              items: { $ref: '#/components/schemas/Entry' }
    CreatedContest:
      allOf:
        - $ref: '#/components/schemas/Contest'
        - *with-token
    EntryNumber: { type: integer, minimum: 1 }
    Entry:
      type: object
      required: [entry, name, players]
      properties:
        entry: { $ref: '#/components/schemas/EntryNumber' }
        name: { type: [string, 'null'], description: "A player's, a pair's two, a CPU's level, or as the organiser typed it. An erased player has none." }
        players: { type: array, maxItems: 2, description: None for a CPU or a typed name., items: { $ref: '#/components/schemas/PlayerId' } }
    ContestPairing:
      type: object
      required: [table, entries, points, places, scores, absent, played, entered, finished, game]
      properties:
        table: { type: integer, minimum: 1, description: 'In a knockout of two sides, the winners of a full round''s tables 1 and 2 meet next, and so on.' }
        entries:
          description: In the order of their seats in the first game. One alone has a bye.
          type: array
          minItems: 1
          maxItems: 4
          items: { $ref: '#/components/schemas/EntryNumber' }
        points: { type: array, description: What each has won of it so far., items: { type: number } }
        places: { type: [array, 'null'], description: 'Once it is finished: by those points, with the absent last.', items: { type: integer } }
        scores: { type: [array, 'null'], description: 'Those entered, or the sums of its games of dominoes or All Fives.', items: { type: integer } }
        absent: { type: array, description: 'Once it is finished, those who came to none of it.', items: { $ref: '#/components/schemas/EntryNumber' } }
        through: { type: array, description: 'In a knockout, once it is finished: who goes on, or has won the final.', items: { $ref: '#/components/schemas/EntryNumber' } }
        played: { type: integer, description: How many of its games have ended online. }
        entered: { type: integer, description: How many results the organiser has entered for it. }
        finished: { type: boolean }
        game: { type: [string, 'null'], description: The id of the latest of its games to begin. }
    Standing:
      allOf:
        - $ref: '#/components/schemas/Entry'
        - type: object
          required: [level, withdrawn, rank, ahead_by, points, games, wins, draws, losses, tiebreak, scored, conceded, win_rate]
          properties:
            level: { type: [string, 'null'], description: A CPU's. }
            withdrawn: { type: boolean }
            rank:
              description: By `points`, or in a knockout by the round reached and the result there; then by `order`. Those who are still level share one.
              type: integer
              minimum: 1
            ahead_by:
              description: The tie-break that puts it ahead of the next in the list, if it took one.
              oneOf: [{ $ref: '#/components/schemas/TieBreak' }, { type: 'null' }]
            points: { type: number, description: 'For each game, `sides` - 1 times the share of its rivals that it finished ahead of, with a half for each that was level.' }
            games: { type: integer, description: 'The sum of the next three, which count forfeits, and a Swiss bye as a pairing of wins.' }
            wins: { type: integer, description: First places that it did not share. }
            draws: { type: integer }
            losses: { type: integer }
            tiebreak:
              description: |
                In a Swiss, the sum of its opponents' points, with unplayed rounds as FIDE's rules of 2023 count them.
                Otherwise Sonneborn-Berger: the points won from each opponent, times that opponent's total.
              type: number
            scored: { type: integer, description: 'The sum of its pairings'' `scores`.' }
            conceded: { type: integer, description: 'The same of its rivals''. The tie-break `difference` is `scored` less this.' }
            win_rate:
              description: Wilson's 95% interval for its share of wins in the games that were played, so without byes, forfeits and no-shows.
              type: object
              required: [low, high]
              properties: { low: { type: number }, high: { type: number } }
    Actor:
      description: A `withdrawal` from a contest resigns the entrant's games.
      enum: [player, cpu, clock, auto, withdrawal]
    Auto:
      description: |
        The server takes the seat's action whenever only one is on offer, with `last.by` `auto`. With hidden
        hands it does so only for `pass`, `draw` and `deal`, since a forced tile would tell. By default `false`.
      type: boolean
    OpenTo:
      description: With `anyone`, open seats are claimed without the invite; not with `private`, a `seed` or a `position`, nor in a fork. By default `invite`.
      enum: [invite, anyone]
    WaitSeconds:
      description: A table that is still waiting after so long is cancelled. By default 600 if it is open to anyone, a day if it is a challenge, and otherwise never.
      type: [integer, 'null']
      minimum: 1
      maximum: 604800
    Timeouts:
      description: |
        With `turn_seconds`: when a seat's clock runs out so many times with no action of its own between,
        it resigns instead, with `last.by` `clock`. An `auto` action is not its own. By default it never does.
      type: [integer, 'null']
      minimum: 1
      maximum: 10
    Seed:
      description: Fixes all chance, and is public, so it gives hidden hands away. By default it is random and secret.
      type: string
      minLength: 1
      maxLength: 128
    TurnSeconds:
      description: How long a person may take over an action before the `random` CPU takes it.
      type: [integer, 'null']
      minimum: 1
      maximum: 604800
    Time: { type: string, format: date-time, pattern: Z$ }
    Level:
      description: One of the ruleset's `levels`, which run from `random` up to `expert`.
      type: string

    # Where each ruleset's own schemas join the rest: a new one adds a line to each of these. A member
    # that all rulesets share goes in the matching `Base` below.
    RulesetName: { enum: [parchis, ludo, dominoes, fives] }
    Rule:
      description: The rule that an action breaks. A word is stable, and more may be added.
      anyOf:
        - $ref: '#/components/schemas/RaceRule'
        - $ref: '#/components/schemas/DominoesRule'
    PresetName:
      description: |
        One of the ruleset's `presets`, whose options `options` then overrides. Those that no longer apply give way,
        as its `target` does to `rounds`.
      type: string
    MatchingPreset:
      description: The preset that its options match, if any. Options that no preset sets are not compared, nor a length that this one leaves open.
      type: [string, 'null']
    Options:
      anyOf:
        - $ref: '#/components/schemas/ParchisOptions'
        - $ref: '#/components/schemas/DominoesOptions'
        - $ref: '#/components/schemas/LudoOptions'
        - $ref: '#/components/schemas/FivesOptions'
    Action:
      allOf:
        - $ref: '#/components/schemas/ActionBase'
        - anyOf:
            - $ref: '#/components/schemas/RaceAction'
            - $ref: '#/components/schemas/DominoesAction'
            - $ref: '#/components/schemas/FivesAction'
    NewGame:
      description: A request for a game. Its `ruleset` decides what `options` and `position` may be.
      oneOf:
        - $ref: '#/components/schemas/ParchisNewGame'
        - $ref: '#/components/schemas/DominoesNewGame'
        - $ref: '#/components/schemas/LudoNewGame'
        - $ref: '#/components/schemas/FivesNewGame'
      unevaluatedProperties: false
    Game:
      description: |
        Its `options` are all that apply, with defaults filled in, and are accepted back unchanged.
        Its `snapshot` is the latest, or null while it is waiting.
      oneOf:
        - $ref: '#/components/schemas/ParchisGame'
        - $ref: '#/components/schemas/DominoesGame'
        - $ref: '#/components/schemas/LudoGame'
        - $ref: '#/components/schemas/FivesGame'
    Snapshot:
      description: |
        A `state`, the `last` step, which led to it, and the `actions` on offer. `last` is null at
        seq 0. `actions` is empty once the game is finished and, while hands are hidden, for all but
        the seat on turn.
      oneOf:
        - $ref: '#/components/schemas/ParchisSnapshot'
        - $ref: '#/components/schemas/DominoesSnapshot'
        - $ref: '#/components/schemas/LudoSnapshot'
        - $ref: '#/components/schemas/FivesSnapshot'
      examples:
        - game: q3VxT0bLm8Zr-4KfYw2HdA
          seq: 7
          ruleset: parchis
          status: playing
          turn: 0
          winners: []
          at: '2026-12-25T10:00:00.000Z'
          deadline: null
          resigned: []
          last: { seat: 0, by: player, action: roll, events: [{ type: rolled, die: 4 }] }
          state:
            players:
              - { color: yellow, pieces: [track-10, home, home, home] }
              - { color: red, pieces: [track-14, stair-2, goal, home] }
            turn: 0
            phase: move
            die: 4
            count: 4
            sixes: 0
            last_moved: null
          actions:
            - id: move-0
              seq: 7
              type: move
              piece: 0
              from: track-10
              to: track-14
              captures: { seat: 1, piece: 0 }
          barred: [{ piece: 1, rule: at-home }]
    Outcome:
      description: A snapshot whose `steps` are the `last` of every state from the posted action on.
      oneOf:
        - $ref: '#/components/schemas/ParchisOutcome'
        - $ref: '#/components/schemas/DominoesOutcome'
        - $ref: '#/components/schemas/LudoOutcome'
        - $ref: '#/components/schemas/FivesOutcome'
    Record:
      description: A game that stands alone. It needs no seed, token or secret.
      oneOf:
        - $ref: '#/components/schemas/ParchisRecord'
        - $ref: '#/components/schemas/DominoesRecord'
        - $ref: '#/components/schemas/LudoRecord'
        - $ref: '#/components/schemas/FivesRecord'
      unevaluatedProperties: false
      examples:
        - format: tapete-record
          version: 1
          ruleset: parchis
          options: { colors: [yellow, red], dice: server }
          seats: [{ kind: human, name: Guest }, { kind: cpu, name: null, level: random }]
          start:
            players:
              - { color: yellow, pieces: [home, home, home, home] }
              - { color: red, pieces: [home, home, home, home] }
            turn: 0
            phase: roll
            die: null
            count: null
            sixes: 0
            last_moved: null
          steps: [{ seat: 0, action: roll, die: 5 }, { seat: 0, action: move-0, by: clock }]

    Ruleset:
      type: object
      required: [name, title, levels, pools, seats, presets, options]
      properties:
        name: { $ref: '#/components/schemas/RulesetName' }
        title: { type: string }
        levels: { type: array, items: { $ref: '#/components/schemas/Level' } }
        pools: { type: array, items: { $ref: '#/components/schemas/Pool' } }
        seats: { $ref: '#/components/schemas/SeatRange' }
        presets: { type: array, items: { $ref: '#/components/schemas/Preset' } }
        options: { type: object, additionalProperties: { $ref: '#/components/schemas/OptionDescription' } }
        board: { oneOf: [{ $ref: '#/components/schemas/ParchisBoard' }, { $ref: '#/components/schemas/LudoBoard' }] }
    SeatRange:
      type: object
      required: [min, max]
      properties: { min: { type: integer }, max: { type: integer } }
    Preset:
      description: A common form of the game, to offer by name. Its `options` go into a request as they are.
      type: object
      required: [name, title, description, seats, options]
      properties:
        name: { type: string }
        title: { type: string }
        description: { type: string }
        seats: { $ref: '#/components/schemas/SeatRange' }
        options: { $ref: '#/components/schemas/Options' }
      examples:
        - { name: pairs, title: In pairs, description: Two against two., seats: { min: 4, max: 4 }, options: { pairs: true } }
    OptionDescription:
      type: object
      required: [type, default, title, description]
      properties:
        type: { enum: [string, integer, boolean, array] }
        default:
          description: Null if the option is unset by default, or has `defaults`.
          type: [string, integer, boolean, array, 'null']
          items: { type: string }
        defaults:
          description: Where the default depends on the number of seats, that for each number.
          type: object
          additionalProperties: { type: integer }
        title: { type: string }
        description: { type: string }
        enum: { type: array, items: { type: [string, integer] } }
        minimum: { type: integer }
        maximum: { type: integer }
        items:
          type: object
          properties:
            type: { type: string }
            enum: { type: array, items: { type: string } }
        excludes:
          description: Options that cannot be given with this one.
          type: array
          items: { type: string }
        requires:
          description: The value that each other option must have for this one to be given, or a list of those that will do.
          type: object
          additionalProperties: { type: [string, array], items: { type: string } }
        seats:
          description: The seats that each value takes. A flag's are under `false` and `true`.
          type: object
          additionalProperties: { $ref: '#/components/schemas/SeatRange' }
      examples:
        - type: integer
          default: 100
          title: Score to reach
          description: Play to this score.
          minimum: 1
          maximum: 500
          excludes: [rounds]

    NewGameBase:
      description: What a request for a game has in every ruleset.
      type: object
      properties:
        seats:
          $ref: '#/components/schemas/NewSeats'
          description: By default, as few `human` seats as the options and position allow.
        seed: { $ref: '#/components/schemas/Seed' }
        private:
          description: Unlisted, and 404 without a seat's or the creator's token. By default `false`.
          type: boolean
        turn_seconds: { $ref: '#/components/schemas/TurnSeconds' }
        open_to: { $ref: '#/components/schemas/OpenTo' }
        wait_seconds: { $ref: '#/components/schemas/WaitSeconds' }
        timeouts: { $ref: '#/components/schemas/Timeouts' }
        rated: { $ref: '#/components/schemas/Rated' }
        metadata: { $ref: '#/components/schemas/Metadata' }
    Metadata:
      description: |
        Your own data, such as an app's id for the game: up to 1,024 bytes as compact JSON. Only the game's creator and
        the operator are shown it. No record, fork or rematch inherits it, and it is erased with its creator's account.
      type: object
      additionalProperties: true
    NewFork:
      type: object
      required: [seq]
      additionalProperties: false
      properties:
        seq:
          $ref: '#/components/schemas/Seq'
          description: The state that becomes the fork's state 0.
        seats:
          $ref: '#/components/schemas/NewSeats'
          description: As many as the parent has. By default its own, with open ones as `human`.
        seed: { $ref: '#/components/schemas/Seed' }
        private: { type: boolean, description: 'By default, as the parent.' }
        turn_seconds:
          $ref: '#/components/schemas/TurnSeconds'
          description: By default there is no clock.
        open_to: { $ref: '#/components/schemas/OpenTo' }
        wait_seconds: { $ref: '#/components/schemas/WaitSeconds' }
        timeouts: { $ref: '#/components/schemas/Timeouts' }
        metadata: { $ref: '#/components/schemas/Metadata' }
    NewSeats: { type: array, minItems: 2, maxItems: 4, items: { $ref: '#/components/schemas/NewSeat' } }
    NewSeat:
      type: object
      required: [kind]
      additionalProperties: false
      properties:
        kind:
          description: The creator's token holds `human` seats; `open` ones are claimed by invite.
          enum: [human, open, cpu]
        name: { $ref: '#/components/schemas/Name' }
        level: { $ref: '#/components/schemas/Level', description: For a `cpu`. By default `random`. }
        player:
          $ref: '#/components/schemas/PlayerId'
          description: |
            Reserves an `open` seat for this player, who sees the game, private or not, and joins without
            the invite. This is a challenge.
        auto: { $ref: '#/components/schemas/Auto' }
        holder:
          description: Ignored, with any `player` of a `human` seat, so that a game's seats can be sent back as they are.
          type: integer
        registered: { type: boolean, description: Ignored too. }
        online: { type: boolean, description: Ignored too. }
    Seat:
      type: object
      required: [kind, name]
      properties:
        kind: { enum: [human, open, cpu] }
        name: { $ref: '#/components/schemas/Name' }
        level: { $ref: '#/components/schemas/Level' }
        joined: { type: boolean, description: Whether an open seat has been claimed. }
        reserved: { const: true, description: 'Present while it waits for one token, and nobody else may take it.' }
        player:
          $ref: '#/components/schemas/PlayerId'
          description: Present if the token that holds it, or that it is reserved for, is a player's.
        registered: { const: true, description: "Present if `name` is that player's own. Any other name is whatever somebody typed." }
        holder:
          $ref: '#/components/schemas/SeatNumber'
          description: Present if an account holds it, and equal for all the seats of that account.
        online:
          description: |
            Shown to those who hold a seat, for each seat that a person holds. True while its account follows the game or its
            feed, and for 3 seconds after, or has asked about the game in the last 30 seconds.
          type: boolean
        auto: { $ref: '#/components/schemas/Auto' }
    Seats: { type: array, minItems: 2, maxItems: 4, items: { $ref: '#/components/schemas/Seat' } }
    GameBase:
      description: What a game has in every ruleset.
      type: object
      required:
        [id, status, preset, seats, you, reserved, private, open_to, wait_seconds, expires_at, turn_seconds, timeouts,
         rated, pool, unrated, contest, round, table, help, copyable, created_at, origin, arranged, parent, rematch_of,
         rematch, commitment, seed, seeded_from, reseeds]
      properties:
        id: { $ref: '#/components/schemas/GameId' }
        status: { $ref: '#/components/schemas/GameStatus' }
        why: { $ref: '#/components/schemas/Why' }
        preset: { $ref: '#/components/schemas/MatchingPreset' }
        seats: { $ref: '#/components/schemas/Seats' }
        you:
          $ref: '#/components/schemas/SeatNumbers'
          description: The seats that the request's token holds.
        reserved:
          $ref: '#/components/schemas/SeatNumbers'
          description: The seats that are waiting for that token to join.
        private: { type: boolean }
        open_to: { $ref: '#/components/schemas/OpenTo' }
        wait_seconds: { $ref: '#/components/schemas/WaitSeconds' }
        timeouts: { $ref: '#/components/schemas/Timeouts' }
        rated: { type: boolean }
        pool: { type: [string, 'null'], description: 'Where it counts, if it is rated.' }
        unrated:
          description: Why a rated game moves no rating, if it does not. No-shows left fewer than two sides, or a restore may have shown its hidden hands.
          type: [string, 'null']
          enum: [no-show, restore, null]
        contest: { type: [string, 'null'], description: The id of the contest that it is a game of. }
        round: { type: [integer, 'null'], description: In that contest. }
        table: { type: [integer, 'null'], description: Its pairing's in that round. }
        help: { type: boolean, description: "Whether the request's token may now have a review, and analysis of its own turns." }
        copyable: { type: boolean, description: Whether it may now be forked or have its record taken. }
        expires_at: { type: [string, 'null'], format: date-time, description: When it is cancelled if it is still waiting. }
        turn_seconds: { $ref: '#/components/schemas/TurnSeconds' }
        created_at: { $ref: '#/components/schemas/Time' }
        origin:
          description: Tells a dealt game (`new`) from an arranged one.
          enum: [new, position, fork, import]
        arranged: { type: boolean, description: 'Its creator chose its seed or its start, and so may know its hands or its dice.' }
        parent:
          type: [object, 'null']
          required: [game, seq]
          properties:
            game: { $ref: '#/components/schemas/GameId' }
            seq: { $ref: '#/components/schemas/Seq' }
        rematch_of: { type: [string, 'null'], description: The id of the game that this is the rematch of. }
        rematch: { type: [string, 'null'], description: "The id of this game's rematch, once somebody has asked for one." }
        commitment: { type: string, pattern: '^[0-9a-f]{64}$', description: SHA-256 of the seed. }
        seed:
          description: Null while it is secret, which is until the game ends.
          type: [string, 'null']
        seeded_from: { type: integer, minimum: 0, description: The first state whose chance comes from `seed`. It is above 0 only in an import. }
        reseeds:
          description: A restore from a backup gives an unfinished game a new seed. Each decides the chance of the states from its `seq` on, until the next.
          type: array
          items:
            type: object
            required: [seq, commitment, seed]
            properties:
              seq: { $ref: '#/components/schemas/Seq' }
              commitment: { type: string, pattern: '^[0-9a-f]{64}$' }
              seed: { type: [string, 'null'], description: Null until the game ends. }
        invite:
          $ref: '#/components/schemas/Invite'
          description: Shown to the creator alone, while the game is waiting.
        metadata: { $ref: '#/components/schemas/Metadata' }
    CreatedGame:
      allOf:
        - $ref: '#/components/schemas/Game'
        - *with-token

    SnapshotBase:
      description: What a snapshot has in every ruleset.
      type: object
      required: [game, seq, status, turn, winners, at, deadline, resigned]
      properties:
        game: { $ref: '#/components/schemas/GameId' }
        seq: { $ref: '#/components/schemas/Seq' }
        status: { enum: [playing, finished] }
        turn: { $ref: '#/components/schemas/Turn' }
        winners:
          $ref: '#/components/schemas/SeatNumbers'
          description: Empty while playing, and in a tie. A pair wins together.
        at: { $ref: '#/components/schemas/Time' }
        deadline: { type: [string, 'null'], format: date-time, description: 'When the clock will act. In the latest state, it includes any time given back after an outage.' }
        resigned: { $ref: '#/components/schemas/SeatNumbers' }
        places:
          description: In a final state, for each seat, its side's place. Sides that are level share one, and those that resigned come last.
          type: array
          items: { type: integer, minimum: 1, maximum: 4 }
        absent:
          $ref: '#/components/schemas/SeatNumbers'
          description: In a rated game or a contest's, the people who have yet to take an action of their own. In its final state, only the no-shows.
        missed:
          description: With `timeouts`, how many times each seat's clock has run out since it last acted.
          type: array
          items: { type: integer, minimum: 0 }
        prompt:
          type: string
          description: With `lang`. For the token on turn, what it must do and why; for others, who is on turn; at the end, the result.
        result: { type: string, description: "With `lang`, the first sentence of a final state's `prompt`, which says who won." }
        table: { type: string, description: "With `lang` and `size`, the text format's table." }
    SnapshotText:
      description: |
        A snapshot for people, in UTF-8, with no more than its JSON would show. One blank line
        parts its sections:

        - The table, at most 79 columns wide.
        - The latest steps, one a line, oldest first; with `size=compact`, one seat's consecutive
          steps share a line. Left out if there are none to tell.
        - A line that says who is on turn, what is due and what bars it; or the result, and why. Then
          the actions, numbered in the order of the JSON list, each with its id and its meaning.
      type: string
      examples:
        - |
          Round 1 of 2
            P1  Player 1 (CPU)
                [###][###]
          > P2  Guest
                [6|2][4|1]
          -------------------------------------------------------------------------------
            head [1|6][6|6] tail
          -------------------------------------------------------------------------------
            Round    P1    P2
            Total     0     0

          Player 1 plays [6|1] at the head.

          Guest to play. Play a tile with a 1 or a 6.
            1. 6-2-tail  [6|2] at the tail
            2. 4-1-head  [4|1] at the head
    ActionBase:
      description: What an action has in every ruleset.
      type: object
      required: [id, seq]
      properties:
        id: { type: string }
        seq: { $ref: '#/components/schemas/Seq' }
        text: { type: string, description: 'With `lang`, a label for its button.' }
    Actions:
      description: Empty once the game is finished and, while hands are hidden, for all but the seat on turn.
      type: array
      items: { $ref: '#/components/schemas/Action' }
    Analysis:
      type: object
      required: [seq, exact, unit, actions]
      properties:
        seq: { $ref: '#/components/schemas/Seq' }
        exact: { type: boolean, description: Whether the values are proven rather than estimated. }
        unit:
          enum: [points, win-probability]
          description: |
            In dominoes, the `points` that the seat or its pair gains in this round (concedes, if
            negative) after the action: with perfect play in `open`, and with hidden hands an
            estimate from what that seat knew, even once the game is over. In All Fives, the `points` that it
            gains on its rivals from this action to the round's end, where winning the game counts 100. In parchís and Ludo, the
            `win-probability` after it.
        actions:
          type: array
          description: Best first for the seat on turn. Empty for a roll, a deal, a draw from the stock or a finished game.
          items:
            type: object
            required: [id, value]
            properties:
              id: { type: string }
              value: { type: number }
        chances:
          type: array
          description: In parchís and Ludo, each seat's probability of winning. Partners have the same.
          items: { type: number, minimum: 0, maximum: 1 }
    Review:
      type: object
      required: [unit, seats, states, deals]
      properties:
        unit: { enum: [points, win-probability], description: 'Of every value, loss and luck, as in analysis.' }
        seats:
          type: array
          description: Each seat's totals. While hands are hidden, `luck` and `skill` are null, as is all of another token's seat.
          items:
            type: object
            required: [decisions, loss, luck, worst]
            properties:
              decisions: { type: [integer, 'null'], minimum: 0, description: How many choices it made itself. }
              loss: { type: [number, 'null'], minimum: 0 }
              skill: { type: [number, 'null'], description: "What the rivals' choices gave its side, less what its side's own gave away." }
              luck:
                type: [number, 'null']
                description: |
                  All the rest of its side's result. With `skill` it adds up to the side's score less the mean of the
                  others', or in a race to its result (1 or 0) less its chance at the start.
              worst: { type: [integer, 'null'], description: 'The `seq` of the choice that lost most, if any lost.' }
        states:
          type: array
          description: One for each state that a choice among several actions, or a roll, led to.
          items:
            type: object
            required: [seq, seat, value, loss, best, luck, chances]
            properties:
              seq: { $ref: '#/components/schemas/Seq' }
              seat: { $ref: '#/components/schemas/SeatNumber', description: Who acted. }
              value: { type: number, description: 'Its chance of winning, or the points that it then expects of the round.' }
              loss:
                type: [number, 'null']
                minimum: 0
                description: How much less the choice was worth than `best`, which with hidden hands may be less than analysis shows. Null if a CPU or the clock made it for a person.
              best: { type: [string, 'null'], description: 'The id of the best action in the state before, where there is a `loss`.' }
              luck: { type: [number, 'null'], description: 'After a roll, `value` less its mean over all rolls.' }
              chances:
                type: [array, 'null']
                description: In parchís and Ludo, each seat's chance of winning.
                items: { type: number, minimum: 0, maximum: 1 }
        deals:
          type: array
          description: In dominoes and All Fives, unless hands are still hidden, one for each state that is a fresh deal.
          items:
            type: object
            required: [seq, luck]
            properties:
              seq: { $ref: '#/components/schemas/Seq' }
              luck:
                type: array
                description: For each seat, how many points more than an average deal it is worth.
                items: { type: number }
    LastBase:
      description: An action that was taken. Its `events` are all that it caused, in order. Skip the types you do not know.
      type: object
      required: [seat, by, action]
      properties:
        seat: { $ref: '#/components/schemas/SeatNumber' }
        by: { $ref: '#/components/schemas/Actor' }
        action: { type: string, description: "The action's id, or `resign`." }
        text: { type: string, description: 'With `lang`, what happened, in sentences.' }
    GameEvent:
      oneOf:
        - title: resigned
          type: object
          required: [type, seat]
          properties:
            type: { const: resigned }
            seat: { $ref: '#/components/schemas/SeatNumber' }
        - title: game-ended
          description: Always the last event. A game's 10,000th state ends it as a tie, by `length`.
          type: object
          required: [type, winners, by]
          properties:
            type: { const: game-ended }
            winners: { $ref: '#/components/schemas/SeatNumbers' }
            by: { enum: [rules, resignation, length] }
            why:
              description: |
                Left out of an ordinary win, and of older states.

                - `tied`: first place is shared, so nobody wins.
                - `deserted`: every side resigned or did not show up, so nobody wins.
                - `unopposed`: the last side left won by showing up.
              enum: [tied, deserted, unopposed]
            forfeited:
              $ref: '#/components/schemas/SeatNumbers'
              description: The side that came first by the rules, if it had resigned.
    StreamEvent:
      oneOf:
        - title: state
          type: object
          required: [event, id, data]
          properties:
            event: { const: state }
            id: { type: string, pattern: '^[0-9]+$', description: The snapshot's `seq`. }
            data: { $ref: '#/components/schemas/Snapshot' }
        - title: seats
          description: Sent on connecting, and when a seat changes, its name and `online` included.
          type: object
          required: [event, data]
          properties:
            event: { const: seats }
            data: { $ref: '#/components/schemas/Seats' }
        - title: deadline
          description: An outage has moved the deadline of the latest state.
          type: object
          required: [event, data]
          properties:
            event: { const: deadline }
            data:
              type: object
              required: [seq, deadline]
              properties:
                seq: { $ref: '#/components/schemas/Seq' }
                deadline: { $ref: '#/components/schemas/Time' }
        - title: end
          description: Follows the final state, or tells that the game has been cancelled or deleted. The stream then closes.
          type: object
          required: [event, data]
          properties:
            event: { const: end }
            data:
              type: object
              properties:
                why:
                  description: Present if a guest declined their seat, or the creator removed this token from a private table.
                  enum: [declined, removed]
    FeedEvent:
      oneOf:
        - title: game
          description: What `GET /games/{id}` would give the token.
          type: object
          required: [event, data]
          properties:
            event: { const: game }
            data: { $ref: '#/components/schemas/Game' }
        - title: gone
          description: The game has been cancelled or deleted, or the token no longer sits at it.
          type: object
          required: [event, data]
          properties:
            event: { const: gone }
            data:
              type: object
              required: [id]
              properties:
                id: { $ref: '#/components/schemas/GameId' }
                why: { $ref: '#/components/schemas/Why' }
    Choice:
      description: An action from the list can be posted as it is; only `id` and `seq` are read.
      type: object
      required: [id]
      properties:
        id: { type: string }
        seq:
          $ref: '#/components/schemas/Seq'
          description: The state that the action was chosen in. It makes the request safe to repeat.

    RecordBase:
      description: What a record has in every ruleset.
      type: object
      required: [format, version, seats, steps]
      properties:
        format: { const: tapete-record }
        version: { type: integer, const: 1 }
        about: { $ref: '#/components/schemas/About' }
        attendance: { type: boolean, description: 'It was rated or of a contest, so a side won by a no-show only once it had shown up itself.' }
        seats:
          $ref: '#/components/schemas/NewSeats'
          description: Open seats are written, and read, as `human`. An import ignores `player` and `auto`.
        steps: { type: array, maxItems: 9999, items: { $ref: '#/components/schemas/RecordStep' } }
    About:
      description: What became of the game. An export always has it, and an import ignores it.
      type: object
      required: [game, created_at, finished_at, winners, players, contest]
      properties:
        game: { $ref: '#/components/schemas/GameId' }
        created_at: { $ref: '#/components/schemas/Time' }
        finished_at: { type: [string, 'null'], format: date-time }
        winners: { $ref: '#/components/schemas/SeatNumbers' }
        players: { type: array, description: "Each seat's player's id, or null.", items: { type: [string, 'null'] } }
        contest: { type: [string, 'null'] }
        round: { type: integer, description: With a contest. }
        table: { type: integer, description: With a contest. }
        scores: { type: array, description: "In dominoes and All Fives, each seat's.", items: { type: integer } }
    RecordStep:
      description: An action, and the outcome of any chance in it.
      type: object
      required: [seat, action]
      additionalProperties: false
      properties:
        seat: { $ref: '#/components/schemas/SeatNumber' }
        action: { type: string, description: "The action's id, or `resign`." }
        by:
          $ref: '#/components/schemas/Actor'
          description: Written only when the seat's kind does not imply it.
        die: { $ref: '#/components/schemas/Die' }
        dice: { $ref: '#/components/schemas/Dice' }
        hands: { $ref: '#/components/schemas/Hands' }
        lot: { $ref: '#/components/schemas/SeatNumber', description: 'In All Fives, who leads after a block.' }
        tile: { $ref: '#/components/schemas/Tile' }

    # Parchís, and the `Race` schemas that it shares with Ludo
    ParchisNewGame:
      allOf:
        - type: object
          required: [ruleset]
          properties:
            ruleset: { const: parchis }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/ParchisOptions' }
            position: { $ref: '#/components/schemas/RacePosition' }
        - $ref: '#/components/schemas/NewGameBase'
    ParchisGame:
      allOf:
        - type: object
          required: [ruleset, options, snapshot]
          properties:
            ruleset: { const: parchis }
            options: { $ref: '#/components/schemas/ParchisGameOptions' }
            snapshot: { oneOf: [{ $ref: '#/components/schemas/ParchisSnapshot' }, { type: 'null' }] }
        - $ref: '#/components/schemas/GameBase'
    ParchisSnapshot:
      allOf:
        - type: object
          required: [ruleset, last, state, actions]
          properties:
            ruleset: { const: parchis }
            last: { oneOf: [{ $ref: '#/components/schemas/RaceLast' }, { type: 'null' }] }
            state: { $ref: '#/components/schemas/RaceState' }
            actions: &race-actions
              type: array
              items:
                allOf: [{ $ref: '#/components/schemas/ActionBase' }, { $ref: '#/components/schemas/RaceAction' }]
            barred: { $ref: '#/components/schemas/Barred' }
            steps: &race-steps
              description: In reply to an action, or with `steps`.
              type: array
              items: &race-step
                allOf:
                  - $ref: '#/components/schemas/RaceLast'
                  - &numbered { type: object, required: [seq], properties: { seq: { $ref: '#/components/schemas/Seq' } } }
            for_partner:
              $ref: '#/components/schemas/SeatNumbers'
              description: In pairs, the seats that have finished and now move their partner's pieces, if any.
        - $ref: '#/components/schemas/SnapshotBase'
    RaceLast:
      allOf:
        - $ref: '#/components/schemas/LastBase'
        - type: object
          required: [events]
          properties:
            events:
              type: array
              minItems: 1
              items:
                oneOf: [{ $ref: '#/components/schemas/RaceEvent' }, { $ref: '#/components/schemas/GameEvent' }]
    ParchisOutcome:
      allOf:
        - $ref: '#/components/schemas/ParchisSnapshot'
        - &with-steps
          type: object
          required: [steps]
          properties:
            steps: { type: array, minItems: 1, items: *race-step }
    ParchisRecord:
      allOf:
        - type: object
          required: [ruleset, options, start]
          properties:
            ruleset: { const: parchis }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/ParchisOptions' }
            start: { $ref: '#/components/schemas/RaceState' }
        - $ref: '#/components/schemas/RecordBase'
    Color: { enum: [yellow, blue, red, green] }
    Piece: { type: integer, minimum: 0, maximum: 3 }
    Die: { type: integer, minimum: 1, maximum: 6 }
    Dice: { type: array, minItems: 2, maxItems: 2, items: { $ref: '#/components/schemas/Die' } }
    Owner:
      $ref: '#/components/schemas/SeatNumber'
      description: Only with `pairs`. The seat whose piece it is.
    Count: { enum: [1, 2, 3, 4, 5, 6, 7, 10, 20] }
    Square: { type: integer, minimum: 1, maximum: 68 }
    Place:
      type: string
      pattern: '^(home|goal|stair-[1-7]|track-([1-9]|[1-5][0-9]|6[0-8]))$'
    BarringRule: { enum: [at-home, overshoots, bridge, full, must-enter, must-open] }
    Barred:
      description: |
        The pieces that cannot take the count, in a snapshot in phase `move` and in a `count-lost`
        event. Those at the goal are left out, and of several in one place only the lowest is
        listed. With two dice there is an entry for each count that a piece cannot take. States
        stored by the first release lack it.
      type: array
      items:
        type: object
        required: [piece, rule]
        properties:
          piece: { $ref: '#/components/schemas/Piece' }
          owner: { $ref: '#/components/schemas/Owner' }
          count: { $ref: '#/components/schemas/Count', description: Only with two dice. }
          rule: { $ref: '#/components/schemas/BarringRule' }
          place:
            $ref: '#/components/schemas/Place'
            description: For `bridge` and `full`, the square in the way.
          text: { type: string, description: "With `lang`, in a snapshot's own `barred`, the reason as a sentence." }
    RaceRule:
      anyOf:
        - $ref: '#/components/schemas/BarringRule'
        - enum: [at-goal, same-place, wrong-count, must-roll, must-move, manual-dice, server-dice, no-passing, unknown-action]
    Spot:
      description: Across and down from the board's top left corner. The board is a square of side 1.
      type: array
      minItems: 2
      maxItems: 2
      items: { type: number, minimum: 0, maximum: 1 }
    Plot:
      description: Where a place lies on a square board of side 1. `x` and `y` are its middle, from the top left.
      type: object
      required: [place, color, x, y, outline, slots, radius]
      properties:
        place: { $ref: '#/components/schemas/Place' }
        color:
          description: Whose home, stair or goal it is. Null on the track, which is shared.
          oneOf: [{ $ref: '#/components/schemas/Color' }, { type: 'null' }]
        x: { type: number, minimum: 0, maximum: 1 }
        y: { type: number, minimum: 0, maximum: 1 }
        outline:
          description: Its corners, in order. The outlines cover the board, and none overlaps another.
          type: array
          items: { $ref: '#/components/schemas/Spot' }
        slots:
          description: |
            Where to put its pieces, so that none covers another. Only a square of Ludo's track can hold
            more pieces than it has slots, and it has one for each color.
          type: array
          items: { $ref: '#/components/schemas/Spot' }
        radius: { type: number, description: Of a piece that fits a slot. }
      examples:
        - place: goal
          color: yellow
          x: 0.5
          y: 0.5687
          outline: [[0.5, 0.5], [0.6, 0.6], [0.4, 0.6]]
          slots: [[0.5, 0.578], [0.456, 0.578], [0.544, 0.578], [0.5, 0.536]]
          radius: 0.02
    ParchisBoard:
      type: object
      required: [track, stair, safe, colors, layout]
      properties:
        track: { type: integer, const: 68 }
        stair: { type: integer, const: 7 }
        safe: { type: array, items: { $ref: '#/components/schemas/Square' } }
        layout: &layout
          description: Every place of every color.
          type: array
          items: { $ref: '#/components/schemas/Plot' }
        colors: &routes
          type: array
          items:
            type: object
            required: [color, exit, last, route]
            properties:
              color: { $ref: '#/components/schemas/Color' }
              exit: { $ref: '#/components/schemas/Square' }
              last: { $ref: '#/components/schemas/Square' }
              route:
                description: Every place from the exit to the goal.
                type: array
                items: { $ref: '#/components/schemas/Place' }
    ParchisOptions:
      type: object
      properties: &parchis-options
        colors: &colors
          description: One per seat. By default yellow and red; for three, blue too; for four, all.
          type: array
          minItems: 2
          maxItems: 4
          uniqueItems: true
          items: { $ref: '#/components/schemas/Color' }
        dice: &dice
          description: With `manual` the players report a real die, and seat 0 starts. By default `server`.
          enum: [server, manual]
        pieces_out: &pieces-out { type: integer, minimum: 0, maximum: 2, description: Pieces that start on the exit. By default `0`. }
        bridges: { enum: [anywhere, safe-squares], description: Where a pair is a bridge. By default `anywhere`. }
        exit_capture: { type: boolean, description: Entering onto a full exit captures a rival. By default `false`. }
        pairs:
          description: Four seats, with 0 and 2 against 1 and 3. By default `false`.
          type: boolean
        dice_count: { type: integer, minimum: 1, maximum: 2, description: By default `1`. }
    ParchisGameOptions:
      type: object
      required: [pairs, colors, dice, dice_count, pieces_out, bridges, exit_capture]
      properties: *parchis-options
      examples:
        - { pairs: false, colors: [yellow, red], dice: server, dice_count: 1, pieces_out: 0, bridges: anywhere, exit_capture: false }
    RacePosition:
      description: Any `state` of a game still playing, or a shorter form of one.
      type: object
      required: [players, turn]
      properties: &race-table
        players:
          description: One per seat.
          type: array
          minItems: 2
          maxItems: 4
          items:
            type: object
            required: [color, pieces]
            properties:
              color: { $ref: '#/components/schemas/Color' }
              pieces: { type: array, minItems: 4, maxItems: 4, items: { $ref: '#/components/schemas/Place' } }
        turn: { $ref: '#/components/schemas/Turn' }
        phase: { enum: [roll, move, over], description: In a position it is `roll` by default. }
        die: { type: [integer, 'null'], minimum: 1, maximum: 6, description: The latest roll; null with two dice. }
        dice:
          description: Only with two dice. The latest roll.
          oneOf: [{ $ref: '#/components/schemas/Dice' }, { type: 'null' }]
        counts:
          description: Only with two dice. The faces still to move.
          type: array
          maxItems: 2
          items: { $ref: '#/components/schemas/Die' }
        count:
          description: What must be moved now; with two dice, only a bonus.
          oneOf:
            - $ref: '#/components/schemas/Count'
            - type: 'null'
        sixes: { type: integer, minimum: 0, maximum: 2, description: "This turn's run of sixes or, with two dice, of doubles." }
        last_moved:
          description: The piece last moved in this turn.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        last_arrivals:
          description: With `exit_capture`, the piece that came last to each seat's exit, if it is full.
          type: array
          items:
            type: [object, 'null']
            required: [seat, piece]
            properties:
              seat: { $ref: '#/components/schemas/SeatNumber' }
              piece: { $ref: '#/components/schemas/Piece' }
    RaceState:
      type: object
      required: [players, turn, phase, die, count, sixes, last_moved]
      properties: *race-table
    RaceAction:
      oneOf:
        - title: roll
          description: '`roll`; with manual dice `roll-1` to `roll-6`, which have a `die`, or `roll-1-1` to `roll-6-6`, higher face first, which have `dice`.'
          type: object
          required: [type]
          properties:
            type: { const: roll }
            die: { $ref: '#/components/schemas/Die' }
            dice: { $ref: '#/components/schemas/Dice' }
        - title: move
          description: '`move-0` to `move-3`, entering included. With two dice the id ends in its `count`, as in `move-2-6`.'
          type: object
          required: [type, piece, from, to, captures]
          properties:
            type: { const: move }
            piece: { $ref: '#/components/schemas/Piece' }
            owner: { $ref: '#/components/schemas/Owner' }
            count: { $ref: '#/components/schemas/Count' }
            from: { $ref: '#/components/schemas/Place' }
            to: { $ref: '#/components/schemas/Place' }
            captures:
              type: [object, 'null']
              required: [seat, piece]
              properties:
                seat: { $ref: '#/components/schemas/SeatNumber' }
                piece: { $ref: '#/components/schemas/Piece' }
    RaceEvent:
      oneOf:
        - title: rolled
          description: It has `die` or, with two dice, `dice`.
          type: object
          required: [type]
          minProperties: 2
          properties:
            type: { const: rolled }
            die: { $ref: '#/components/schemas/Die' }
            dice: { $ref: '#/components/schemas/Dice' }
        - title: moved
          type: object
          required: [type, piece, from, to]
          properties:
            type: { const: moved }
            piece: { $ref: '#/components/schemas/Piece' }
            owner: { $ref: '#/components/schemas/Owner' }
            from: { $ref: '#/components/schemas/Place' }
            to: { $ref: '#/components/schemas/Place' }
        - title: captured
          description: This rival piece went home.
          type: object
          required: [type, seat, piece, from]
          properties:
            type: { const: captured }
            owner: { $ref: '#/components/schemas/Owner' }
            seat: { $ref: '#/components/schemas/SeatNumber' }
            piece: { $ref: '#/components/schemas/Piece' }
            from: { $ref: '#/components/schemas/Place' }
        - title: bridged
          type: object
          required: [type, place]
          properties:
            type: { const: bridged }
            owner: { $ref: '#/components/schemas/Owner' }
            place: { $ref: '#/components/schemas/Place' }
        - title: bonus
          description: A count was earned by a capture or a goal.
          type: object
          required: [type, count]
          properties:
            type: { const: bonus }
            count: { $ref: '#/components/schemas/Count' }
        - title: count-lost
          description: No piece could move the count.
          type: object
          required: [type, count]
          properties:
            type: { const: count-lost }
            count: { $ref: '#/components/schemas/Count' }
            barred: { $ref: '#/components/schemas/Barred' }
        - title: sent-home
          description: The price of a third six, or of third doubles.
          type: object
          required: [type, piece, from]
          properties:
            type: { const: sent-home }
            piece: { $ref: '#/components/schemas/Piece' }
            owner: { $ref: '#/components/schemas/Owner' }
            from: { $ref: '#/components/schemas/Place' }
        - title: third-six or rolls-again
          type: object
          required: [type]
          properties:
            type: { enum: [third-six, rolls-again] }

    # Ludo
    LudoNewGame:
      allOf:
        - type: object
          required: [ruleset]
          properties:
            ruleset: { const: ludo }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/LudoOptions' }
            position: { $ref: '#/components/schemas/RacePosition' }
        - $ref: '#/components/schemas/NewGameBase'
    LudoGame:
      allOf:
        - type: object
          required: [ruleset, options, snapshot]
          properties:
            ruleset: { const: ludo }
            options: { $ref: '#/components/schemas/LudoGameOptions' }
            snapshot: { oneOf: [{ $ref: '#/components/schemas/LudoSnapshot' }, { type: 'null' }] }
        - $ref: '#/components/schemas/GameBase'
    LudoSnapshot:
      allOf:
        - type: object
          required: [ruleset, last, state, actions]
          properties:
            ruleset: { const: ludo }
            last: { oneOf: [{ $ref: '#/components/schemas/RaceLast' }, { type: 'null' }] }
            state: { $ref: '#/components/schemas/RaceState' }
            actions: *race-actions
            barred: { $ref: '#/components/schemas/Barred' }
            steps: *race-steps
        - $ref: '#/components/schemas/SnapshotBase'
    LudoOutcome:
      allOf:
        - $ref: '#/components/schemas/LudoSnapshot'
        - *with-steps
    LudoRecord:
      allOf:
        - type: object
          required: [ruleset, options, start]
          properties:
            ruleset: { const: ludo }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/LudoOptions' }
            start: { $ref: '#/components/schemas/RaceState' }
        - $ref: '#/components/schemas/RecordBase'
    LudoBoard:
      type: object
      required: [track, stair, safe, colors, layout]
      properties:
        track: { type: integer, const: 52 }
        stair: { type: integer, const: 5 }
        safe: { type: array, description: Empty with `preset=classic`., items: { $ref: '#/components/schemas/Square' } }
        layout: *layout
        colors: *routes
    LudoOptions:
      type: object
      properties: &ludo-options
        colors: *colors
        dice: *dice
        pieces_out: *pieces-out
        variant:
          description: |
            `modern` has safe squares, and a capture or a goal rolls again. In `classic`, two pieces of
            one rival cannot be passed. By default `modern`.
          enum: [modern, classic]
    LudoGameOptions:
      type: object
      required: [colors, dice, pieces_out, variant]
      properties: *ludo-options
      examples:
        - { colors: [yellow, red], dice: server, pieces_out: 0, variant: modern }

    # Dominoes, and the schemas of tiles that it shares with All Fives
    DominoesNewGame:
      allOf:
        - type: object
          required: [ruleset]
          properties:
            ruleset: { const: dominoes }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/DominoesOptions' }
            position: { $ref: '#/components/schemas/DominoesPosition' }
        - $ref: '#/components/schemas/NewGameBase'
    DominoesGame:
      allOf:
        - type: object
          required: [ruleset, options, snapshot]
          properties:
            ruleset: { const: dominoes }
            options: { $ref: '#/components/schemas/DominoesGameOptions' }
            snapshot: { oneOf: [{ $ref: '#/components/schemas/DominoesSnapshot' }, { type: 'null' }] }
        - $ref: '#/components/schemas/GameBase'
    DominoesSnapshot:
      allOf:
        - type: object
          required: [ruleset, last, state, actions]
          properties:
            ruleset: { const: dominoes }
            last: { oneOf: [{ $ref: '#/components/schemas/DominoesLast' }, { type: 'null' }] }
            state: { $ref: '#/components/schemas/DominoesState' }
            actions:
              type: array
              items:
                allOf: [{ $ref: '#/components/schemas/ActionBase' }, { $ref: '#/components/schemas/DominoesAction' }]
            steps:
              description: In reply to an action, or with `steps`.
              type: array
              items: &dominoes-step { allOf: [{ $ref: '#/components/schemas/DominoesLast' }, *numbered] }
        - $ref: '#/components/schemas/SnapshotBase'
    DominoesLast:
      allOf:
        - $ref: '#/components/schemas/LastBase'
        - type: object
          required: [events]
          properties:
            events:
              type: array
              minItems: 1
              items:
                oneOf: [{ $ref: '#/components/schemas/DominoesEvent' }, { $ref: '#/components/schemas/GameEvent' }]
    DominoesOutcome:
      allOf:
        - $ref: '#/components/schemas/DominoesSnapshot'
        - type: object
          required: [steps]
          properties:
            steps: { type: array, minItems: 1, items: *dominoes-step }
    DominoesRecord:
      allOf:
        - type: object
          required: [ruleset, options, start]
          properties:
            ruleset: { const: dominoes }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/DominoesOptions' }
            start: { $ref: '#/components/schemas/DominoesState' }
        - $ref: '#/components/schemas/RecordBase'
    Half: { type: integer, minimum: 0, maximum: 9, description: Above 6 only with `set` 9. }
    Tile: { type: array, minItems: 2, maxItems: 2, items: { $ref: '#/components/schemas/Half' } }
    Tiles: { type: array, maxItems: 55, items: { $ref: '#/components/schemas/Tile' } }
    Hands:
      description: |
        One per seat. Replies give each tile's higher half first, and null for a hidden hand. The
        state that ends a round shows every hand.
      type: array
      items: { $ref: '#/components/schemas/SecretTiles' }
    SecretTiles: { type: [array, 'null'], maxItems: 55, items: { $ref: '#/components/schemas/Tile' } }
    End: { type: [string, 'null'], enum: [head, tail, null], description: Null for the opening tile. }
    DominoesRule:
      enum:
        [not-in-hand, no-match, wrong-end, missing-end, opening-end, higher-half-first, must-lead,
         must-play, must-draw, must-pass, must-deal, no-stock, round-in-play, unknown-action]
    Round:
      type: object
      required: [winners, points, by]
      properties:
        winners: { $ref: '#/components/schemas/SeatNumbers' }
        points: { type: integer, minimum: 0 }
        by: { enum: [domino, block] }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        capicua:
          description: Beside `bonuses`, how much of the winners' was for a capicúa. All the rest were for passes. It is left out where a position or an older state did not say.
          type: integer
          minimum: 0
    Bonuses:
      description: Only if `capicua` or `pass_bonus` is above 0. For each seat, what its pair has earned in the round.
      type: array
      items: { type: integer, minimum: 0 }
    DominoesOptions:
      description: Give `target` or `rounds`, not both.
      type: object
      properties: &dominoes-options
        target: { type: integer, minimum: 1, maximum: 500, description: Play to this score. By default `100`. }
        rounds: { type: integer, minimum: 1, maximum: 20, description: Play this many rounds. }
        variant:
          description: |
            `open` seats 2, face up. The others hide hands: `partners` seats 4, with 0 and 2 against
            1 and 3; `block` and `draw` seat 2 to 4. By default `open`.
          enum: [open, partners, block, draw]
        scoring: { enum: [losers, all], description: 'For `partners`, whose pips are scored. By default `losers`.' }
        tiles:
          description: For `block` and `draw`, the tiles dealt to each seat. Without it, two seats get 7 and more get 5.
          type: integer
          enum: [5, 7]
          minimum: 5
          maximum: 7
        set:
          description: For `partners`, the highest half. With 9, each seat gets 10 of 55 tiles. By default `6`.
          type: integer
          enum: [6, 9]
          minimum: 6
          maximum: 9
        lead:
          description: For `partners`, who opens the next round. By default `rotation`.
          enum: [rotation, winner]
        blocked:
          description: For `partners`, whose pips decide a block. By default `pair`.
          enum: [pair, player, closer]
        capicua:
          description: For `partners`, a bonus for going out with a tile that fits both ends. By default `0`.
          type: integer
          minimum: 0
          maximum: 100
        pass_bonus:
          description: For `partners`, a bonus for making others pass. By default `0`.
          type: integer
          minimum: 0
          maximum: 100
      examples:
        - { target: 100, variant: open }
        - { rounds: 4, variant: partners, scoring: losers }
    DominoesGameOptions:
      description: It has `target` or `rounds`, and in `partners` all the options of that variant.
      type: object
      required: [variant]
      properties: *dominoes-options
    DominoesPosition:
      description: |
        Any `state` of a game still playing, with nothing hidden, or a shorter form of one. Tiles that it does
        not mention are out of play for the round.
      type: object
      required: [hands, snake, turn]
      properties: &dominoes-table
        hands: { $ref: '#/components/schemas/Hands' }
        tile_counts: { type: array, items: { type: integer, minimum: 0 } }
        snake:
          $ref: '#/components/schemas/Tiles'
          description: From head to tail, with touching halves equal.
        ends:
          description: The head and the tail. Null while the snake is empty.
          type: [array, 'null']
          minItems: 2
          maxItems: 2
          items: { $ref: '#/components/schemas/Half' }
        turn: { $ref: '#/components/schemas/Turn' }
        phase:
          description: A finished round stays on the table in phase `deal`. In a position it is `play` by default.
          enum: [play, deal, over]
        passes: { type: integer, minimum: 0, description: Passes in a row. }
        scores: { type: array, items: { type: integer, minimum: 0 } }
        rounds: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/Round' } }
        bonuses: { $ref: '#/components/schemas/Bonuses' }
        lacks:
          description: With hidden hands, the suits that each seat has shown it lacks.
          type: array
          items: { type: array, items: { $ref: '#/components/schemas/Half' } }
        plays:
          type: string
          pattern: '^o[htpd]*$'
          maxLength: 149
          description: |
            They must fit the rest of the position. With hidden hands, a letter for each action of this round: `o` for the opening tile, `h`
            and `t` for a tile at the head or the tail, `p` for a pass and `d` for a draw. Absent
            until the opening, and for the rest of a round whose position lacked it.
        opener: { $ref: '#/components/schemas/SeatNumber', description: 'In `partners`, who opened the round.' }
        has_drawn: { type: boolean, description: 'In `draw`, whether the seat on turn has drawn in this turn.' }
        stock:
          $ref: '#/components/schemas/SecretTiles'
          description: In `draw`, the tiles left to draw. Replies give null until the game ends.
        stock_count: { type: integer, minimum: 0, description: 'In `draw`, how many they are.' }
      examples:
        - { hands: [[[6, 5]], [[4, 3]]], snake: [[6, 6]], turn: 0 }
    DominoesState:
      type: object
      required: [hands, snake, turn, tile_counts, ends, phase, passes, scores, rounds]
      properties: *dominoes-table
      examples:
        - hands: [[[5, 2], [3, 3]], [[4, 1], [2, 0]]]
          tile_counts: [2, 2]
          snake: [[5, 6], [6, 6], [6, 4]]
          ends: [5, 4]
          turn: 0
          phase: play
          passes: 0
          scores: [23, 0]
          rounds: [{ winners: [0], points: 23, by: domino }]
    DominoesAction:
      oneOf:
        - title: play
          description: 'The tile alone to open, as in `6-6`; then such as `5-2-head` and `5-2-tail`, higher half first.'
          type: object
          required: [type, tile, end]
          properties:
            type: { const: play }
            tile: { $ref: '#/components/schemas/Tile' }
            end: { $ref: '#/components/schemas/End' }
        - &without-tile
          title: pass, deal or draw
          type: object
          required: [type]
          properties:
            type: { enum: [pass, deal, draw] }
    DominoesEvent:
      oneOf:
        - title: played
          type: object
          required: [type, tile, end]
          properties:
            type: { const: played }
            tile: { $ref: '#/components/schemas/Tile' }
            end: { $ref: '#/components/schemas/End' }
        - &passed
          title: passed
          type: object
          required: [type]
          properties:
            type: { const: passed }
        - &drew
          title: drew
          description: The tile is null to other seats until the game ends.
          type: object
          required: [type, tile]
          properties:
            type: { const: drew }
            tile: { oneOf: [{ $ref: '#/components/schemas/Tile' }, { type: 'null' }] }
        - title: dealt
          description: Each hand is in the order dealt.
          type: object
          required: [type, hands]
          properties:
            type: { const: dealt }
            hands: { $ref: '#/components/schemas/Hands' }
        - title: earned
          description: A bonus for the pair of the seat that played. It is scored when the round ends.
          type: object
          required: [type, kind, points]
          properties:
            type: { const: earned }
            kind: { enum: [capicua, pass] }
            points: { type: integer, minimum: 1 }
        - title: round-ended
          description: Older states lack the members that explain the result.
          allOf:
            - $ref: '#/components/schemas/Round'
            - type: object
              required: [type]
              properties:
                type: { const: round-ended }
                pips:
                  description: What each seat's hand held.
                  type: array
                  items: { type: integer, minimum: 0 }
                decided_by:
                  description: In a block, whose pips were compared. They are each side's, each pair's lightest hand, or the closer's and the next seat's.
                  enum: [side, player, closer]
                compared:
                  $ref: '#/components/schemas/SeatNumbers'
                  description: Unless sides were compared, those two seats. The lighter is first, or the closer.
                counted:
                  description: Unless it was tied, which pips make `points`. They are the losing hands', all, or the losing hands' less the winner's.
                  enum: [losers, all, difference]
                explanation: { type: string, description: 'With `lang`, what those members say, in sentences.' }

    # All Fives
    FivesNewGame:
      allOf:
        - type: object
          required: [ruleset]
          properties:
            ruleset: { const: fives }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/FivesOptions' }
            position: { $ref: '#/components/schemas/FivesPosition' }
        - $ref: '#/components/schemas/NewGameBase'
    FivesGame:
      allOf:
        - type: object
          required: [ruleset, options, snapshot]
          properties:
            ruleset: { const: fives }
            options: { $ref: '#/components/schemas/FivesGameOptions' }
            snapshot: { oneOf: [{ $ref: '#/components/schemas/FivesSnapshot' }, { type: 'null' }] }
        - $ref: '#/components/schemas/GameBase'
    FivesSnapshot:
      allOf:
        - type: object
          required: [ruleset, last, state, actions]
          properties:
            ruleset: { const: fives }
            last: { oneOf: [{ $ref: '#/components/schemas/FivesLast' }, { type: 'null' }] }
            state: { $ref: '#/components/schemas/FivesState' }
            actions:
              type: array
              items:
                allOf: [{ $ref: '#/components/schemas/ActionBase' }, { $ref: '#/components/schemas/FivesAction' }]
            steps:
              description: In reply to an action, or with `steps`.
              type: array
              items: &fives-step { allOf: [{ $ref: '#/components/schemas/FivesLast' }, *numbered] }
        - $ref: '#/components/schemas/SnapshotBase'
    FivesLast:
      allOf:
        - $ref: '#/components/schemas/LastBase'
        - type: object
          required: [events]
          properties:
            events:
              type: array
              minItems: 1
              items:
                oneOf: [{ $ref: '#/components/schemas/FivesEvent' }, { $ref: '#/components/schemas/GameEvent' }]
    FivesOutcome:
      allOf:
        - $ref: '#/components/schemas/FivesSnapshot'
        - type: object
          required: [steps]
          properties:
            steps: { type: array, minItems: 1, items: *fives-step }
    FivesRecord:
      allOf:
        - type: object
          required: [ruleset, options, start]
          properties:
            ruleset: { const: fives }
            preset: { $ref: '#/components/schemas/PresetName' }
            options: { $ref: '#/components/schemas/FivesOptions' }
            start: { $ref: '#/components/schemas/FivesState' }
        - $ref: '#/components/schemas/RecordBase'
    FivesOptions:
      type: object
      properties: &fives-options
        target: { type: integer, minimum: 5, maximum: 500, description: 'Play to this score. Without it, two seats play to 250 and more to 200.' }
        tiles:
          description: The tiles dealt to each seat. Without it, two, three and four seats get 9, 7 and 5. Four cannot have 9.
          type: integer
          enum: [5, 7, 9]
          minimum: 5
          maximum: 9
        pairs: { type: boolean, description: 'Seats 0 and 2 play against 1 and 3, and share a score. By default `false`.' }
        spinner: { type: boolean, description: The first double opens two more ends. By default `true`. }
      examples:
        - { target: 250, tiles: 9, pairs: false, spinner: true }
    FivesGameOptions:
      type: object
      required: [target, tiles, pairs, spinner]
      properties: *fives-options
    FivesEnd: { type: [string, 'null'], enum: [head, tail, up, down, null], description: Null for the tile that leads. }
    FivesPips: { type: [integer, 'null'], minimum: 0, maximum: 6 }
    FivesTerms:
      description: What each end adds to the count, for the head, the tail and each arm that is begun.
      type: array
      maxItems: 4
      items: { type: integer, minimum: 0, maximum: 12 }
    FivesRound:
      description: What the hands scored, for each of the winners.
      type: object
      required: [winners, points, by]
      properties:
        winners: { $ref: '#/components/schemas/SeatNumbers' }
        points: { type: integer, minimum: 0, multipleOf: 5 }
        by: { enum: [domino, block] }
    FivesPosition:
      description: |
        Any `state` of a game still playing, with nothing hidden, or a shorter form of one. Tiles that it does
        not mention are out of play for the round.
      type: object
      required: [hands, snake, turn]
      properties: &fives-table
        hands: { $ref: '#/components/schemas/Hands' }
        tile_counts: { type: array, items: { type: integer, minimum: 0 } }
        snake:
          $ref: '#/components/schemas/Tiles'
          description: From head to tail, with touching halves equal.
        spinner:
          $ref: '#/components/schemas/FivesPips'
          description: The pips of the first double, which lies in the snake. A position needs it only if its other members leave a doubt.
        arms:
          description: Each arm's tiles from the spinner outwards, with the inner half first.
          type: object
          required: [up, down]
          properties:
            up: { $ref: '#/components/schemas/Tiles' }
            down: { $ref: '#/components/schemas/Tiles' }
        ends:
          description: The pips that each takes, or null while it is not open.
          type: object
          required: [head, tail, up, down]
          properties:
            head: { $ref: '#/components/schemas/FivesPips' }
            tail: { $ref: '#/components/schemas/FivesPips' }
            up: { $ref: '#/components/schemas/FivesPips' }
            down: { $ref: '#/components/schemas/FivesPips' }
        count: { type: integer, minimum: 0, description: The sum of the ends. }
        terms: { $ref: '#/components/schemas/FivesTerms' }
        turn: { $ref: '#/components/schemas/Turn' }
        phase:
          description: A finished round stays on the table in phase `deal`. A count can make it `over` in mid-round.
          enum: [play, deal, over]
        passes: { type: integer, minimum: 0, description: Passes in a row. }
        scores: { type: array, description: The counts and the `rounds`., items: { type: integer, minimum: 0 } }
        rounds: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/FivesRound' } }
        lacks:
          description: The suits that each seat has shown it lacks.
          type: array
          items: { type: array, items: { $ref: '#/components/schemas/Half' } }
        plays:
          type: string
          pattern: '^o[htuwpd]*$'
          maxLength: 149
          description: As in dominoes, with `u` and `w` for a tile `up` and `down`.
        has_drawn: { type: boolean, description: Whether the seat on turn has drawn in this turn. }
        stock:
          $ref: '#/components/schemas/SecretTiles'
          description: The tiles left to draw. Replies give null until the game ends.
        stock_count: { type: integer, minimum: 0 }
      examples:
        - { hands: [[[6, 5]], [[4, 3]]], snake: [[2, 6], [6, 6], [6, 3]], turn: 0 }
    FivesState:
      type: object
      required: [hands, tile_counts, snake, spinner, arms, ends, count, terms, turn, phase, passes, scores, rounds, lacks, has_drawn, stock, stock_count]
      properties: *fives-table
    FivesAction:
      oneOf:
        - title: play
          description: 'The tile alone to lead, as in `6-4`; then such as `5-2-head` and `5-2-up`, higher half first.'
          type: object
          required: [type, tile, end, count, points]
          properties:
            type: { const: play }
            tile: { $ref: '#/components/schemas/Tile' }
            end: { $ref: '#/components/schemas/FivesEnd' }
            count: { type: integer, minimum: 0, description: The count that it would leave. }
            points: { type: integer, minimum: 0, description: What that count would score. }
        - *without-tile
    FivesEvent:
      oneOf:
        - title: played
          type: object
          required: [type, tile, end]
          properties:
            type: { const: played }
            tile: { $ref: '#/components/schemas/Tile' }
            end: { $ref: '#/components/schemas/FivesEnd' }
        - *passed
        - *drew
        - title: dealt
          description: Each hand is in the order dealt.
          type: object
          required: [type, hands]
          properties:
            type: { const: dealt }
            hands: { $ref: '#/components/schemas/Hands' }
            lot: { $ref: '#/components/schemas/SeatNumber', description: 'After a block, the seat to which the lead fell.' }
        - title: earned
          description: A count that the side of the seat that played scores at once.
          type: object
          required: [type, kind, points, terms]
          properties:
            type: { const: earned }
            kind: { const: count }
            points: { type: integer, minimum: 5, multipleOf: 5 }
            terms: { $ref: '#/components/schemas/FivesTerms' }
        - title: round-ended
          allOf:
            - $ref: '#/components/schemas/FivesRound'
            - type: object
              required: [type, pips]
              properties:
                type: { const: round-ended }
                pips:
                  description: What each seat's hand held.
                  type: array
                  items: { type: integer, minimum: 0 }
                decided_by: { const: side, description: "In a block, each side's pips were compared." }
                counted:
                  description: Unless nobody won, which pips are rounded to make `points`. They are the losing hands', or half of them where two seats tied.
                  enum: [losers, half]
                explanation: { type: string, description: 'With `lang`, what those members say, in sentences.' }
