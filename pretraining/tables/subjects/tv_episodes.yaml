tables: [episodes, episode_guide, tv log, broadcast_history, series tracker]
rows: [episode/episodes, ep/eps, instalment/instalments]
columns:
  title:
    headings: [Episode Title, Title, ep_name, Episode]
    values: [Pilot, The Long Night, Homecoming, Cold Open, Dead Air, The Dinner Party, Loose Ends, A Matter of Trust, Blackout, The Wedding, Old Wounds, Fallout, Smoke and Mirrors, The Visitor, Crossroads, Bad Blood, Snowed In, The Reckoning, Moving Day, Masks, Under the Ice, Jury Duty, The Inheritance, Checkmate, Ghosts, Open House, Burning Bridges, Road Trip]
    called: [title, episode name, name]
    is: ["are titled #", "go by the name #"]
  show:
    headings: [Show, Series, programme, parentTitle, Series Name]
    values: [Harbour Lights, The Precinct, Northern Line, Kings of Nothing, Night Shift, Maple Street, Deep Field, The Understudy, Borderlands]
    before: true
    called: [show, programme, series title]
    ask: [what is @ an episode of, which programme is @ from, what does @ belong to]
    is: ["are from #", "are part of #", "belong to #"]
  network:
    headings: [Network, Channel, broadcaster, net_cd]
    values: [BBC One, ITV, Channel 4, HBO, NBC, CBS, Sky Atlantic, AMC]
    belongs: show
    before: true
    called: [network, channel, broadcaster]
    ask: [what side was @ on, who broadcast @, where did @ air]
    is: ["aired/air on #", "went/go out on #", "were shown by #"]
  season:
    headings: [Season, S, season_no, seasonNumber]
    values: number 1 9
    called: [season, season number]
    ask: [which season is @ in, what run of the show has @, in what season does @ come]
    is: ["are in season #", "come from season #", "have a season number ~"]
    more: ["come in a later season than #"]
    less: ["come in an earlier season than #"]
    most: [=are from the latest season]
    least: [=are from the earliest season]
  number:
    headings: [Ep No, No. in Season, episodeNumber, Ep]
    values: number 1 24
    called: [episode number, number in the season]
    ask: [where in its season does @ fall, what number is @, how far into the season is @]
    is: ["are episode # of their season", "have an episode number ~"]
    more: ["have a higher episode number than #"]
    less: ["have a lower episode number than #"]
    most: [=have the highest episode number]
    least: [=have the lowest episode number]
  code:
    headings: [Prod. Code, production_code, PCODE]
    values: code 9AB99
    called: [production code, prod code]
    ask: [how is @ referenced in production, what is the internal reference for @, what went on the slate for @]
    is: ["have production code #", "are logged as #"]
  aired:
    headings: [Air Date, Original Airdate, tx_date, First Shown]
    values: date 2004 2025
    called: [air date, broadcast date, transmission date]
    ask: [when was @ on TV, when did @ go out, what night was @ shown]
    is: ["aired/air ~", "were broadcast ~", "went/go out ~"]
    more: ["aired/air later than #"]
    less: ["were shown earlier than #"]
    most: [most recent, latest, =aired/air last]
    least: [earliest, =aired/air first]
  director:
    headings: [Directed by, Director, dir]
    values: person
    called: [director, episode director]
    ask: [who directed @, who called the shots on @, who was at the helm for @]
    is: ["were directed by #", "had/have # directing"]
  guest:
    headings: [Guest Star, guest, Special Guest, guestActor]
    values: person
    called: [guest star, guest, cameo]
    ask: [who makes a cameo in @, who drops in on @, which visiting actor is in @]
    is: ["feature #", "have a cameo by #", "have # as a guest"]
    is_not: [have no guest star, feature only the regular cast]
  live:
    headings: [Overnight Viewers (m), live_viewers, Overnights, Live Audience]
    values: number 0.20 12.00
    called: [overnight viewers, live audience, overnights]
    ask: [how many watched @ on the night, how many tuned in live for @, what crowd did @ pull as it aired]
    is: ["drew/draw ~ million on the night", "had/have overnights of ~"]
    more: ["drew/draw a bigger live audience than #"]
    less: ["had/have fewer live viewers than #"]
    most: [=had/have the biggest live audience, =did/do best on the night]
    least: [=had/have the weakest overnights]
    total: [how many watched * live in all, what do the overnights for * come to]
  catchup:
    headings: [Catch-up (m), dvr_viewers, Timeshifted, On Demand Views]
    values: number 0.05 5.00
    called: [catch-up audience, on demand views, timeshifted viewers]
    ask: [how many caught up with @ later, how many recorded @ to watch afterwards, how did @ do on demand]
    is: ["added/add ~ million on catch-up", "got/get ~ million on demand"]
    more: ["did/do better on catch-up than #"]
    less: ["did/do worse on demand than #"]
    most: [=were watched most on catch-up]
    least: [=were watched least on demand]
    total: [how many saw * on catch-up altogether]
  rating:
    headings: [IMDb Rating, Rating, fan_score, Stars]
    values: number 4.5 9.9
    called: [rating, score, fan rating]
    ask: [how good is @ according to fans, what did people give @, how is @ rated]
    is: ["are rated ~", "score ~"]
    more: ["are rated higher than #"]
    less: ["are rated worse than #"]
    most: [best, top rated, best loved]
    least: [worst, lowest rated]
  finale:
    headings: [Finale, is_finale, "Season Finale?"]
    values: flag
    before: [finale, season-ending]
    called: [finale flag, finale status]
    ask: [does @ close its season or not, is @ a finale or a regular episode, what is the finale status of @]
    is: [are finales, end a season, close out their season]
    is_not: [are not finales]
absent:
  - who wrote @
  - when was @ repeated
  - when was @ filmed
  - how long is @
  - what happens in @
  - what audience share did @ get
  - how many under-35s watched @
  - which channel showed @ in Australia
  - what did @ cost to produce
  - who is the showrunner on @
  - which episodes have subtitles
  - what time slot was @ in
questions:
  - "{show} season {season} episode {number}, what's it called | list title"
  - "which show had the episode {title} | list show"
  - "airdate {title} | list aired"
  - "I recognised the guest actor in {title} but can't place them, who is it? | list guest"
  - "what channel is {show} on | list network"
  - "Who was directing on {code}? | list director"
  - "overnights for the {show} ep that went out {aired day} | list live"
  - "remind me which season {title} is from | list season"
  - "how'd {title} do on catch up | list catchup"
  - "episode list for {show} s{season} | list title"
  - "What has {guest} turned up in? Episode names are fine | list title"
  - "all the {show} {finale yes: finales} | list title"
  - "what was on {network} in {aired month} | list title"
  - "need prod codes for whatever {director} directed | list code"
  - "eps whose title begins {title starts} | list title"
  - "how many episodes of {show} are there | count"
  - "How long is season {season} of {show}, in episodes? | count"
  - "{director} directing credits, just the number | count"
  - "how many eps did {network} put out in {aired year} | count"
  - "number of episodes w/ a {guest filled: guest star} | count"
  - "how often did {show} top {live >} million live | count"
  - "tally the {finale yes: season finales} for me | count"
  - "{show} plus {or show}, how many episodes is that to get through | count"
  - "only the ones rated {rating >=} and up | list title"
  - "what aired between {aired >= day} and {aired <= day} | list title"
  - "Did {title} or {or title} air first? | bottom title by aired"
  - "I stopped after season {season >} of {show}. What have I missed? | list title"
  - "under {live <}m on the night yet over {catchup >}m timeshifted | list title"
  - "{show} episodes {director !=} didn't direct | list title"
  - "which ones have no {rating empty: rating} yet | list title"
  - "best episode that isn't a {finale no: finale} | top title by rating"
  - "how many went out on a channel other than {network !=} | count"
  - "in season {season}, count those without a {guest empty: cameo} | count"
  - "worst {show} episode ever | bottom title by rating"
  - "what show has racked up the most episodes | top show by count"
  - "Which season of {show} is strongest, going by mean rating? | top season by average rating"
  - "the {top} biggest live audiences on {network}, titles pls | top title by live"
  - "who guested in the latest ep | top guest by aired"
  - "{nth} most watched on demand | top title by catchup"
  - "what does {show} usually get on the night, on average | average live"
  - "how many seasons of {show} are listed | distinct season"
  - "peak overnight figure in {aired year} | max live"
  - "add up catch-up viewing across {network} | sum catchup"
  - "what date did {show} begin | min aired"
  - "was {guest} ever in {show} | yesno"
  - "Does {show} have a season {season}? | yesno"
  - "has any {finale yes: finale} scored below {rating <} | yesno"
  - "episodes per channel | each network by count"
  - "what proportion were directed by {director} | share"
  - "will {show} get renewed | cannot"
