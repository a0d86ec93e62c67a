tables: [games, chess_games, pgn_export, club championship, lichess_history]
rows: [game/games, chess game/chess games, pairing/pairings]
events: true
columns:
  id:
    headings: [Game ID, gameId, Ref, gid]
    values: code AB9999
    called: [game id, id, reference]
    ask: [what is @ saved as, how do I look @ up in the database, which code identifies @]
    is: ["have the id #", "are saved as #"]
  date:
    headings: [Date, UTCDate, played_on]
    values: date 2016 2025
    called: [date, day played]
    ask: [when was @ played, what day did they sit down for @, when did @ take place]
    is: ["were played ~", "took/take place ~"]
    more: ["are more recent than #"]
    less: ["were played earlier than #"]
    most: [newest, most recent]
    least: [oldest, earliest]
  white:
    headings: [White, White Player, white_id, W]
    values: [Anna Petrova, Raj Menon, Li Wei, Tomas Havel, Judit Varga, Omar Said, Elena Marin, Piet de Vries, Sofia Rossi, Daniel Katz, Nodir Aliev, Grace Obi]
    twin: black
    either: ["were played by #", "involved/involve #", "had/have # on either side of the board"]
    called: [white, white player]
    ask: [who had the white pieces in @, who moved first in @, who opened @]
    is: ["had/have # as White", "had/have # moving first"]
  black:
    headings: [Black, Black Player, black_id, B]
    values: [Anna Petrova, Raj Menon, Li Wei, Tomas Havel, Judit Varga, Omar Said, Elena Marin, Piet de Vries, Sofia Rossi, Daniel Katz, Nodir Aliev, Grace Obi]
    called: [black, black player]
    ask: [who had the black pieces in @, who moved second in @, who was on the dark side of the board in @]
    is: ["had/have # as Black", "had/have # with the black pieces"]
  welo:
    headings: [White Elo, WhiteElo, white_rating, Rtg W]
    values: number 1100 2850
    called: [white's rating, white elo]
    ask: [how strong was White in @, what was the first mover rated in @, what grade did White have in @]
    is: ["had/have White rated ~", "have a white elo of ~"]
    is_not: [had/have an unrated White]
    more: ["had/have a stronger White than #"]
    less: ["had/have a weaker White than #"]
    most: [=had/have the highest rated White]
    least: [=had/have the lowest rated White]
  belo:
    headings: [Black Elo, BlackElo, black_rating, Rtg B]
    values: number 1100 2850
    called: [black's rating, black elo]
    ask: [how strong was Black in @, what was the second player rated in @, what grade did Black have in @]
    is: ["had/have Black rated ~", "have a black elo of ~"]
    more: ["had/have a stronger Black than #"]
    less: ["had/have a weaker Black than #"]
    most: [=had/have the highest rated Black]
    least: [=had/have the lowest rated Black]
  result:
    headings: [Result, Outcome, res]
    values: [White Win=won by White=white victory, Black Win=won by Black=black victory, Draw=drawn=tie]
    called: [result, outcome]
    ask: [which colour won @, how did @ turn out, which way did @ go]
    is: ["ended/end in a #", "were scored as a #"]
  ending:
    headings: [Termination, Ended By, victory_status, Finish]
    values: [Checkmate=mate, Resignation, Time Forfeit=timeout, Stalemate, Agreement, Threefold Repetition=repetition, Insufficient Material]
    called: [termination, way it ended, finish]
    ask: [what brought @ to an end, was @ mate or resignation, on what grounds did @ stop]
    is: ["ended/end by #", "were decided by #"]
  opening:
    headings: [Opening, opening_name, Debut, Line]
    values: [Sicilian Defence=Sicilian, Ruy Lopez=Spanish, French Defence=French, Queen's Gambit, King's Indian=KID, Caro-Kann, London System=London, Italian Game, English Opening, Nimzo-Indian, Scandinavian]
    before: true
    called: [opening, line, system]
    ask: [how did @ start, what did they go into in @, which theory was followed in @]
    is: ["opened/open with the #", "featured/feature the #", "went/go into the #"]
  eco:
    headings: [ECO, eco_code, Opening Code]
    values: code A99
    belongs: opening
    called: [eco code, eco]
    ask: [how is the opening of @ classified, what encyclopaedia code does @ get, under which index does @ fall]
    is: ["have eco #", "are classified #"]
  moves:
    headings: [Moves, n_moves, Length, Move Count]
    values: number 9 140
    called: [moves, move count, length]
    ask: [how long did @ go on, on what move did @ finish, how many turns did @ take]
    is: ["lasted/last ~ moves", "were over in ~ moves"]
    more: ["went/go on longer than #"]
    less: ["were shorter than #"]
    most: [longest, most drawn-out]
    least: [shortest, quickest]
    total: [how many moves were made in *]
  speed:
    headings: [Time Control, Speed, tc_class, Format]
    values: [Bullet, Blitz, Rapid, Classical=standard, Correspondence]
    before: true
    called: [time control, speed, format]
    ask: [how fast was @, what clock setting was @ played at, what pace was @]
    is: ["were # games", "were played at # speed"]
  event:
    headings: [Event, Tournament, evt_name]
    values: [Club Championship, Winter Open, City League, Candidates, Olympiad, Summer Swiss, Junior Cup, Titled Arena]
    before: true
    called: [event, tournament]
    ask: [what was @ part of, which competition was @ in, what occasion was @ played for]
    is: ["were played in the #", "come from the #"]
  rated:
    headings: [Rated, is_rated, "Rated?"]
    values: flag
    before: [rated]
    called: [rated flag, rated status]
    ask: [was @ rated or casual, did @ count for rating or not, was @ a friendly or for points]
    is: [were rated, counted/count for rating]
    is_not: [were casual, were unrated]
absent:
  - how many rating points did White gain from @
  - what title does Black hold in @
  - how many minutes did @ take
  - what round was @ in
  - which board was @ played on
  - what was the last move of @
  - how much time was left on the clock in @
  - who was the arbiter for @
  - what federation is White from in @
  - which game had the most blunders
  - what is the average accuracy
  - how many pieces were captured in @
questions:
  - "result of {white} (white) vs {black} (black) | list result"
  - "what opening was game {id} | list opening"
  - "Who had Black against {white} on {date day}? | list black"
  - "eco for the {opening} | list eco"
  - "how many moves did {id} go | list moves"
  - "I'm annotating {id} and need White's rating | list welo"
  - "when did {black} have black against {white} | list date"
  - "{id}: mate, resignation or what? | list ending"
  - "what was {black} rated playing black in the {event} | list belo"
  - "ids of all {white either}'s games | list id"
  - "Prepping for Thursday. What does {black} play with the black pieces? | list opening"
  - "who plays the {opening: London} as white | list white"
  - "{speed} games ending in {ending} | list id"
  - "which tournaments has {white either} taken part in | list event"
  - "who had White in the {event} games {result: won by Black} | list white"
  - "how many {result: draws} in the {event} | count"
  - "How often has {white} had White? | count"
  - "{opening: Sicilians} in {date year}, how many | count"
  - "how many games ended in {ending: mate} within {moves <=} moves | count"
  - "count {white either}'s {rated yes: rated} {speed} games | count"
  - "number of {result: black wins} for {black} with black | count"
  - "how many {speed: bullet} or {or speed: blitz} | count"
  - "games played on {date day} #? | count"
  - "miniatures, fewer than {moves <} moves | list id"
  - "games with white over {welo >} and black over {belo >} | list id"
  - "what openings get played when White is rated {welo >=} to {welo <=} | list opening"
  - "which went on longer, {id} or {or id} | top id by moves"
  - "how many since {date >= month} ran past move {moves >} | count"
  - "how many of {white either}'s games weren't {result !=: drawn} | count"
  - "show the games that were not {rated no: rated} | list id"
  - "ids where nobody filled in the {opening empty: opening} | list id"
  - "average length excluding {speed !=: bullet} | average moves"
  - "{event} games not finished by {ending !=: resignation} | list id"
  - "most popular opening | top opening by count"
  - "who was White in the longest game | top white by moves"
  - "{white}'s {top} favourite openings with white | top opening by count"
  - "Which opening leads to the shortest games on average? | bottom opening by average moves"
  - "strongest opponent {white} has faced when playing white | top black by belo"
  - "rarest way for a game to end | bottom ending by count"
  - "peak rating {white} had as White | max welo"
  - "how many different openings came up in the {event} | distinct opening"
  - "median number of moves in {speed} | median moves"
  - "mean black elo in the {opening} | average belo"
  - "all the moves from {date year} added up | sum moves"
  - "has {white either} ever had a game end in {ending: stalemate} | yesno"
  - "was {id} {rated yes: rated} | yesno"
  - "Did {black} ever try the {opening} as Black? | yesno"
  - "how often is it a {result: white win}, in percent | share"
  - "results breakdown for the {opening} | each result by count"
  - "what should White have played in {id} | cannot"
