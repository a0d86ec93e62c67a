tables: [election_results, results by candidate, GE_returns, constituency results, vote_tallies]
rows: [result/results, candidacy/candidacies, entry/entries]
events: true
columns:
  year:
    headings: [Year, election_year, Election, cycle]
    values: year 1992 2024
    called: [year, election year, cycle]
    ask: [when was @, which election is @ from, when did people vote on @]
    is: ["date from an election ~", "were contested ~"]
    more: ["came/come later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  seat:
    headings: [Constituency, district, Seat, PCON_NM, riding]
    values: [Ashford North, Bramley, Castle Point, Dunmore East, Elmbridge, Fenwick and Dale, Glenrock, Harbourside, Kingsford Central, Lakeland West, Millbrook, Newhaven South, Redcliffe, Stonegate, Upper Weald]
    called: [constituency, seat, district]
    ask: [where was @ fought, which race is @ part of, what area voted on @]
    is: ["were fought in #", "are for #"]
    before: true
  seatcode:
    headings: [Seat Code, ons_id, district_code, PCON_CD]
    values: code E9999
    called: [seat code, district code, ONS id]
    ask: [how is the area of @ coded, which geography id goes with @, what identifies the district of @]
    is: ["have the seat code #", "are filed under area #"]
    belongs: seat
  region:
    headings: [Region, province, region_name, RGN]
    values: [Northern, Southern, Capital, Highlands, East Coast, Western Plains, Islands]
    called: [region, province]
    ask: [what part of the country is @ from, which wider area does @ fall in, where on the map is @]
    is: ["are in the # region", "come from #"]
    before: true
    belongs: seat
  candidate:
    headings: [Candidate, cand_name, Name on Ballot, CANDIDATE]
    values: person
    called: [candidate, nominee]
    ask: [who stood in @, who was running in @, whose name was on the ballot for @]
    is: ["belong to #", "have # as the candidate"]
  party:
    headings: [Party, party_name, Affiliation, PTY]
    values: [Labour, Conservative=Tory, Liberal=Lib, Green, Independent, Social Democrat, National Alliance, Reform, Farmers Union]
    called: [party, affiliation, ticket]
    ask: [which banner was @ under, what ticket was @ on, which side is @ for]
    is: ["are for #", "were on the # ticket"]
    before: true
  votes:
    headings: [Votes, candidatevotes, Votes Received, VOTES_TOT]
    values: number 120 42000
    called: [votes, vote count, tally]
    ask: [how many people backed @, how many ballots went to @, what did @ poll]
    is: ["got/get ~ votes", "polled/poll ~ ballots"]
    more: ["got/get more votes than #", "outpolled/outpoll #"]
    less: ["drew/draw fewer votes than #"]
    most: [=got/get the most votes]
    least: [=drew/draw the fewest votes]
    total: [how many votes did * get altogether, how many ballots went to *]
  postal:
    headings: [Postal Votes, mail_votes, Absentee, votesByMail]
    values: number 10 9000
    called: [postal votes, mail ballots, absentee votes]
    ask: [how many voted by post for @, how many mail-ins did @ get, how much support for @ came in envelopes]
    is: ["got/get ~ postal votes", "drew/draw ~ mail ballots"]
    more: ["got/get more mail ballots than #"]
    less: ["had/have fewer postal votes than #"]
    most: [=did/do best by post]
    least: [=got/get the fewest mail ballots]
    total: [how many mail ballots did * receive]
  pct:
    headings: [Vote Share, pct, Share (%), vote_pct]
    values: number 0.4 68.0 %
    called: [vote share, percentage of the vote]
    ask: [what slice of the vote did @ take, what percent did @ poll, how big a cut of the ballots went to @]
    is: ["took/take ~ of the vote", "had/have a vote share of ~"]
    more: ["took/take a bigger share than #"]
    less: ["had/have a smaller share than #"]
    most: [=took/take the biggest share]
    least: [=had/have the smallest share]
  place:
    headings: [Position, rank, Finishing Place, POS]
    values: number 1 7
    called: [position, finishing place, rank]
    ask: [where did @ finish, how did @ place, where in the order did @ come]
    is: ["finished/finish in position #", "have a rank of ~"]
  won:
    headings: [Elected, winner, "Won?", is_elected]
    values: flag
    called: [outcome, elected flag]
    ask: [was @ a win or a loss, how did @ turn out, did @ end in victory or defeat]
    is: [won/win, were elected, took/take the seat]
    is_not: [lost/lose, were defeated]
    before: [winning, successful]
  incumbent:
    headings: [Incumbent, sitting_member, "Incumbent?", INC]
    values: flag
    called: [incumbency, incumbent flag]
    ask: [was @ a defence or a challenge, was @ by the sitting member or a challenger, what was the incumbency status in @]
    is: [were defending the seat, were by the sitting member]
    is_not: [were by challengers]
    before: [incumbent]
  turnout:
    headings: [Turnout, turnout_pct, Turnout (%), TO]
    values: number 38.0 84.0 %
    called: [turnout, participation]
    ask: [how much of the electorate showed up for @, how well attended was the poll for @, how busy were the polling stations for @]
    is: ["had/have a turnout of ~", "saw/see ~ of voters show up"]
    more: ["had/have a higher turnout than #"]
    less: ["saw/see lower participation than #"]
    most: [=had/have the best turnout]
    least: [=had/have the poorest turnout]
  spend:
    headings: [Campaign Spend, expenses, Spending ($), camp_exp]
    values: number 200 95000 $
    called: [campaign spend, spending, expenses]
    ask: [what did the campaign for @ cost, how much money went into @, how much was laid out on @]
    is: ["spent/spend ~", "cost/cost ~ to fight"]
    more: ["outspent/outspend #"]
    less: ["spent/spend less than #"]
    most: [highest spending, most expensive]
    least: [cheapest]
    total: [how much did * spend in all]
absent:
  - how many ballots were spoiled in @
  - how many proxy votes did @ get
  - what share did the polls predict for @
  - how much was raised in donations for @
  - which party did the candidate in @ belong to before
  - who was the election agent for @
  - how old is the candidate in @
  - what time was @ declared
  - which seats went to a recount
  - how many women stood
  - which constituency has the most polling stations
  - who was the returning officer for @
questions:
  - "who {won yes: won} {seat} in {year} | list candidate"
  - "{candidate} party | list party"
  - "How many votes did {candidate} get in {year}? | list votes"
  - "turnout {seat} {year} | list turnout"
  - "Who did {party} put up in {seat}? | list candidate"
  - "what percent of the vote did {candidate} pull | list pct"
  - "Fact-checking a story: what did {candidate} spend fighting {seat}? | list spend"
  - "{seatcode} is which constituency | list seat"
  - "where in the order did {party} finish in {seat}, {year} | list place"
  - "seats {party} {won yes: took} in {year} | list seat"
  - "everyone who's been on the ballot in {seat} | list candidate"
  - "In what years did {candidate} stand? | list year"
  - "{incumbent yes: sitting members} running in the {region} region | list candidate"
  - "{party} and {or party} nominees, names only | list candidate"
  - "which parties contested {seat} | list party"
  - "how many {won yes: wins} for {party} | count"
  - "How crowded was the {seat} ballot in {year}? Number of candidates. | count"
  - "how many times has {candidate} run | count"
  - "{party: Green} candidacies in {region}, count | count"
  - "how many {incumbent yes: incumbents} were {won yes: returned} in {year} | count"
  - "lost deposits: how many polled under {pct <}% | count"
  - "how often did {party} end up in position {place} | count"
  - "rows for the {year} election? how many | count"
  - "who {won yes: got in} on less than {pct <} percent | list candidate"
  - "Who got more votes overall in {year}, {party} or {or party}? | top party by sum votes"
  - "constituencies where turnout was between {turnout >=} and {turnout <=} | list seat"
  - "spent over ${spend >} for fewer than {votes <} votes | list candidate"
  - "{party} vote shares in {seat} from {year >=} on | list pct"
  - "which {incumbent yes: incumbents} were not {won no: elected} | list candidate"
  - "Who never filed their {spend empty: expenses}? | list candidate"
  - "how many {won yes: winners} were from a party other than {party !=} | count"
  - "{year} candidates in {seat} besides {candidate !=} | list candidate"
  - "how many {party} runs were by someone who wasn't the {incumbent no: incumbent} | count"
  - "which party {won yes: won} the most seats in {year} | top party by count"
  - "biggest personal vote ever, who | top candidate by votes"
  - "Where was turnout worst in {year}? | bottom seat by turnout"
  - "{party}'s {top} best seats by share | top seat by pct"
  - "who was the {nth} biggest spender | top candidate by spend"
  - "in which region does {party} average its highest vote share | top region by average pct"
  - "how many votes did {party} get nationwide in {year} | sum votes"
  - "mail ballots cast in {seat}, {year}, all candidates | sum postal"
  - "What does a {won yes: winning} campaign cost on average? | average spend"
  - "how many parties fielded someone in {region} | distinct party"
  - "lowest share {party} ever sank to | min pct"
  - "did {candidate} {won yes: win} | yesno"
  - "Has {party} ever {won yes: carried} {seat}? | yesno"
  - "was there a {party} candidate anywhere in {year} | yesno"
  - "popular vote by party for {year} | each party by sum votes"
  - "who's going to take {seat} next time | cannot"
  - "how did under-25s vote in {seat} | missing"
