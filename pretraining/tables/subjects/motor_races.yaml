tables: [races, grand_prix_results, season calendar, race_winners, motorsport]
rows: [race/races, grand prix/grands prix, event/events]
columns:
  race:
    headings: [Race, Grand Prix, race_name, Event]
    values: [Monaco Grand Prix, British Grand Prix, Italian Grand Prix, Belgian Grand Prix, Japanese Grand Prix, Brazilian Grand Prix, Canadian Grand Prix, Dutch Grand Prix, Singapore Grand Prix, Mexico City Grand Prix, Austrian Grand Prix, Hungarian Grand Prix, Spanish Grand Prix, Australian Grand Prix, Bahrain Grand Prix, Miami Grand Prix, Tourist Trophy, Gold Cup, Race of Champions, International Trophy, Coppa Florio, Tasman Cup, Pau Grand Prix, Macau Grand Prix, Eifel Trophy, Desert Classic]
    called: [race, name, race name]
    is: ["are called #", "were run as the #"]
  date:
    headings: [Date, Race Day, race_dt]
    values: date 2012 2025
    called: [date, race day]
    ask: [when was @ run, what day were the lights out for @, when did they hold @]
    is: ["were run ~", "were held ~"]
    more: ["came/come later than #"]
    less: ["were run earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  circuit:
    headings: [Circuit, Track, circuitRef, Venue]
    values: [Silverstone, Monza, Spa-Francorchamps=Spa, Suzuka, Interlagos, Zandvoort, Red Bull Ring, Marina Bay, Brands Hatch, Albert Park, Hungaroring]
    before: true
    called: [circuit, track, venue]
    ask: [where was @ held, where did they race @, which course hosted @]
    is: ["were held at #", "were run at #"]
  laplen:
    headings: [Lap Length (km), track_km, Circuit Length]
    values: number 3.200 7.000 km
    belongs: circuit
    called: [lap length, track length]
    ask: [how long is a lap at @, how far is it once round at @, how many km is the track for @]
    is: ["have a lap of ~ km", "use a track ~ km long"]
    more: ["have a longer lap than #"]
    less: ["use a shorter track than #"]
    most: [=have the longest lap]
    least: [=use the shortest track]
  winner:
    headings: [Winner, Winning Driver, P1, driver_win]
    values: [Max Verhoeven, Lewis Hartley, Carlos Ruiz, Charles Lemaire, Lando Price, Oscar Bell, Kimi Salo, Nico Brandt, Yuki Hara, Sergio Luna, Mika Aalto]
    twin: pole
    either: ["had/have # as winner or on pole", "saw/see # take the win or pole"]
    called: [winner, winning driver, victor]
    ask: [who won @, who took the chequered flag at @, who was first home in @]
    is: ["were won by #", "went/go to #"]
  pole:
    headings: [Pole Position, Pole, pole_sitter, Quali P1]
    values: [Max Verhoeven, Lewis Hartley, Carlos Ruiz, Charles Lemaire, Lando Price, Oscar Bell, Kimi Salo, Nico Brandt, Yuki Hara, Sergio Luna, Mika Aalto]
    called: [pole sitter, pole, fastest qualifier]
    ask: [who started at the front for @, who topped qualifying at @, who headed the grid for @]
    is: ["had/have # on pole", "saw/see # qualify fastest"]
  team:
    headings: [Constructor, Winning Team, constructor_nm, Car]
    values: [Ferrari, McLaren, Mercedes=Merc, Red Bull Racing=Red Bull, Williams, Aston Martin, Alpine, Lotus]
    called: [constructor, team, winning team]
    ask: [which car won @, what was the winner of @ driving, which outfit triumphed at @]
    is: ["were won in a #", "were victories for #"]
  grid:
    headings: [Winner Grid, Started From, win_grid_pos]
    values: number 1 20
    called: [winner's grid slot, starting position, grid position]
    ask: [where did the winner of @ start, from how far back was @ won, what slot did the victor line up in for @]
    is: ["were won from grid slot #", "have a winner's grid position of ~"]
    more: ["were won from further back than #"]
    less: ["were won from nearer the front than #"]
    most: [=were won from furthest back]
    least: [=were won from nearest the front]
  laps:
    headings: [Laps, n_laps, Lap Count]
    values: number 40 78
    called: [laps, lap count]
    ask: [how many times did they go round in @, over how many tours was @ run, how many laps did @ last]
    is: ["ran/run for ~ laps", "lasted/last ~ laps"]
    more: ["had/have more laps than #"]
    less: ["had/have fewer laps than #"]
    most: [=had/have the most laps]
    least: [=had/have the fewest laps]
    total: [how many laps were raced in *]
  margin:
    headings: [Margin (s), Gap to P2, win_margin, Won By (sec)]
    values: number 0.050 48.000
    called: [winning margin, gap, margin]
    ask: [how close was @, by how much was @ won, how far behind was the runner-up in @]
    is: ["were won by ~ seconds", "had/have a gap of ~ secs"]
    more: ["were more one-sided than #"]
    less: ["were closer than #"]
    most: [most one-sided, =had/have the biggest winning margin]
    least: [closest, tightest]
  dnfs:
    headings: [Retirements, DNFs, dnf_cnt, Non-finishers]
    values: number 0 12
    called: [retirements, DNFs, non-finishers]
    ask: [how many cars dropped out of @, how many failed to finish @, how bad was the attrition at @]
    is: ["had/have ~ retirements", "lost/lose ~ cars"]
    more: ["had/have more DNFs than #"]
    less: ["lost/lose fewer cars than #"]
    most: [=had/have the most retirements]
    least: [=had/have the fewest DNFs]
    total: [how many cars retired from *]
  wet:
    headings: [Wet, is_wet, Rain]
    values: flag
    before: [wet, rainy, rain-hit]
    called: [rain flag, wet status]
    ask: [was @ wet or dry, did it rain at @ or stay fine, what were track conditions at @]
    is: [were wet, were hit by rain, were run in the rain]
    is_not: [were dry, stayed/stay dry]
absent:
  - who came second in @
  - who set the fastest lap in @
  - what was the pole time for @
  - how many corners does the track for @ have
  - who won the sprint at @
  - what was the track temperature at @
  - how many pit stops did the winner of @ make
  - what tyres were used in @
  - how many spectators attended @
  - which race had the most overtakes
  - what nationality is the winner of @
  - how many safety cars were there in @
questions:
  - "{race} winner | list winner"
  - "who was on pole at {circuit} in {date year} | list pole"
  - "What track do they use for the {race}? | list circuit"
  - "how long is one lap of {circuit} | list laplen"
  - "I fell asleep before the end of the {race}, what was the gap at the flag? | list margin"
  - "where on the grid did {winner} start when he won at {circuit} | list grid"
  - "which race was on {date day} | list race"
  - "how many cars didn't make the finish of the {race} | list dnfs"
  - "winning constructor, {race} | list team"
  - "list {winner}'s victories | list race"
  - "Who has won in the {wet yes: rain}? | list winner"
  - "races with {pole} on pole and {winner} winning | list race"
  - "tracks where {team} have won | list circuit"
  - "weekends where {winner either} got either the win or pole | list race"
  - "{date year} calendar | list race"
  - "how many poles for {pole} | count"
  - "{team} wins in {date year}? just the number | count"
  - "How many times has {circuit} held a race? | count"
  - "how many {wet yes: wet} races has {winner} won | count"
  - "how often does the winner come from grid slot {grid} | count"
  - "how many were decided by under {margin <} seconds | count"
  - "wins for {team} or {or team} at {circuit}, count | count"
  - "number of races run in {date monthname} | count"
  - "who's won from further back than P{grid >} | list winner"
  - "races of {laps >=} to {laps <=} laps | list race"
  - "which was closer, the {race} or the {or race} | bottom race by margin"
  - "carnage: {dnfs >=} or more DNFs since {date >= year} | list race"
  - "circuits longer than {laplen >} km | list circuit"
  - "what did {team !=} not win in {date year} | list race"
  - "how many races at {circuit} had no {wet no: rain} | count"
  - "which events have no {winner empty: winner} entered | list race"
  - "{winner} wins where {pole !=} wasn't on pole | list race"
  - "aside from {circuit !=}, which track has the longest lap | top circuit by laplen"
  - "closest finish ever | bottom race by margin"
  - "most successful driver at {circuit} by wins | top winner by count"
  - "Which track breaks the most cars on average? | top circuit by average dnfs"
  - "{winner}'s maiden win | bottom race by date"
  - "top {top} qualifiers by number of poles | top pole by count"
  - "who won the latest race | top winner by date"
  - "laps raced in {date year}, total | sum laps"
  - "how many different winners have there been at {circuit} | distinct winner"
  - "average retirements when it's {wet yes: wet} | average dnfs"
  - "biggest margin {team} ever won by | max margin"
  - "when did {team} last win | max date"
  - "has {winner} ever won for {team} | yesno"
  - "did it {wet yes: rain} at the {race} | yesno"
  - "Was the {race} won by {winner}? | yesno"
  - "wins per constructor | each team by count"
  - "what percentage of races has {winner} won | share"
  - "which races at {circuit} were red-flagged | missing"
