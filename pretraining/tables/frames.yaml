# Sentence frames for any table, separated by ` | `. All are model-written.
#   ROWS, ROW    the rows with all their conditions: "remote employees in Leeds"
#   SOME, ONE    the rows with all but the conditions that DO or DOES then states: "work in Leeds"
#   ANY          the conditions alone: "in Leeds"        NAME, OTHER   one row, and another
#   COL, COLS    the target's name                       BY            the name of the column that ranks
#   MOST         a superlative for BY                    BEST, WINS    its own superlative, and its own predicate
#   TOP, NTH     how many to list, and which place       MORE          a comparative for BY
lookup: >-
  what is the COL of NAME | what's the COL of NAME | COL of NAME | COL for NAME | NAME COL | NAME's COL |
  what is NAME's COL | what's NAME's COL | whats the COL for NAME | NAME - COL | NAME, COL | COL NAME |
  what COL is NAME | which COL does NAME have | what COL does NAME have | give me the COL of NAME |
  show NAME's COL | I need the COL for NAME | look up the COL of NAME | find the COL for NAME |
  do you know NAME's COL | do we have a COL for NAME | what do we have as the COL for NAME |
  for NAME, what is the COL | NAME: what's the COL | what was the COL of NAME | what COL is listed for NAME |
  what's the COL on NAME | which COL is NAME in | NAME has what COL | tell me the COL of NAME |
  remind me of NAME's COL | what is the recorded COL of NAME | the COL of NAME is what |
  what does it say for NAME under COL | COL on file for NAME | can I get NAME's COL
lookup_number: >-
  how many COL does NAME have | how many COL in NAME | how many COL for NAME | number of COL for NAME |
  how much COL does NAME have | NAME COL count | how many COL did NAME get | how high is the COL of NAME |
  how much is the COL of NAME | how many COL are there in NAME | what's the COL figure for NAME |
  how big is NAME's COL | NAME has how many COL | what is the number of COL of NAME
list: >-
  which SOME DO | what SOME DO | which SOME DO | list the ROWS | list all ROWS | show me ROWS | ROWS | ROWS |
  all ROWS | show all the ROWS | give me the ROWS | names of the ROWS | I need a list of ROWS | find ROWS |
  what are the ROWS | name the ROWS | pull up every ROW | which ONE DOES | which of the SOME DO |
  I'm looking for ROWS | what ROWS are there | what ROWS do we have | get me all ROWS | ANY, which ONES |
  of the SOME, which DO | can you list the ROWS | any ROWS? which ones | are there ROWS? list them |
  which ones DO_ALL | everything ANY | what DOES_ALL | what do we have ANY | the ROWS, what are they called
list_people: >-
  who DOES_ALL | who DOES_ALL | who among the SOME DOES | who are the ROWS | everyone ANY | who's ANY |
  anyone ANY? who | list everybody ANY | who here DOES_ALL | who do we have ANY
list_column: >-
  which COLS do ROWS have | COLS of the ROWS | what are the COLS of ROWS | list the COL of all ROWS |
  show the COL for every ROW | which COLS have ROWS | what COLS have a ROW | in which COLS are there ROWS |
  COLS with ROWS | COLS where there is a ROW | give me the COLS for ROWS | which COLS had a ROW |
  what are the different COLS of ROWS | COL for ROWS
list_all: >-
  what COLS are there | list all the COLS | which COLS do we have | show me every COL | what are the different COLS
count: >-
  how many SOME DO | how many SOME DO | how many SOME DO | how many ROWS | how many ROWS are there |
  how many ROWS do we have | number of ROWS | count of ROWS | count the ROWS | ROWS, how many | ROWS count |
  what is the number of ROWS | total number of ROWS | how many of the SOME DO | how many DO_ALL | how many ANY |
  count ROWS | ANY - how many ONES | # of ROWS | no. of ROWS | how many ROWS are listed | give me a count of ROWS |
  of the SOME, how many DO | how many ROWS in total | how many ROWS were there | what's the count of ROWS |
  tally the ROWS | how many ROWS are in the list | how many ROWS are there altogether | how many of them DO_ALL |
  how many times was there a ROW | how often is there a ROW | can you count the ROWS | how many rows ANY |
  among the SOME how many DO | how many ROWS have we got | how many ROWS | number of ROWS | ANY, how many ONES | how many ONES were there ANY | I want to know how many SOME DO
share: >-
  what percentage of ONES DO_ALL | what share of the ONES DO_ALL | what proportion of ONES DO_ALL |
  percent of ONES ANY | what % of all ONES DO_ALL | what fraction of ONES DO_ALL
exists: >-
  are there any ROWS | is there a ROW | do we have any ROWS | any ROWS | was there any ROW | do any SOME DO |
  were there ROWS | is there any ROW at all | have we got a ROW | has there ever been a ROW | does a ROW exist
distinct: >-
  how many different COLS OF | how many distinct COLS OF | number of unique COLS OF | how many COLS are there OF |
  count the different COLS OF | how many different COLS are there OF | how many separate COLS do we have OF |
  how many COLS are represented OF | how many kinds of COL OF | how many different COLS appear OF |
  unique COL count OF | across how many COLS are the ROWS | how many COLS do we have OF | how many COLS OF
sum: >-
  total COL OF | what is the total COL OF | sum of COL OF | what's the combined COL OF | add up the COL OF |
  COL total OF | sum the COL OF | overall COL OF | how much COL in total OF | how many COL altogether OF |
  what does the COL add up to OF | total COL across all ROWS | ROWS: total COL | what's the sum of the COL OF |
  how many COL do ROWS have in total | total number of COL OF | how many COL do the ROWS have between them |
  grand total of COL OF | COL of all ROWS put together | what do the ROWS come to in COL | ANY, total COL
average: >-
  average COL OF | what is the average COL OF | what's the mean COL OF | avg COL OF | mean COL OF |
  on average, what is the COL OF | typical COL OF | ROWS average COL | what's the COL on average OF |
  how many COL do ROWS have on average | average number of COL OF | what is the average COL of a ROW |
  work out the average COL OF | ANY, average COL | what COL do ROWS average
median: median COL OF | what is the median COL OF | what's the middle value of COL OF
extreme: >-
  what is the MOST BY OF | MOST BY OF | what's the MOST BY OF | what was the MOST BY recorded OF |
  what is the MOST BY of any ROW | ROWS: MOST BY | give me the MOST BY OF | what's the MOST value of BY OF
rank: >-
  which ROW has the MOST BY | which ONE DOES and has the MOST BY | ROW with the MOST BY | what ROW has the MOST BY |
  of the ROWS, which has the MOST BY | which ROW had the MOST BY | name the ROW with the MOST BY |
  what's the ROW with the MOST BY | among ROWS, which one has the MOST BY | MOST BY ROW | the MOST BY ROW | which has the MOST BY OF |
  which ROW has the NTH MOST BY | TOP ROWS with the MOST BY | which TOP ROWS have the MOST BY | show the ROW whose BY is MOST
rank_people: who has the MOST BY OF | who had the MOST BY OF | among ROWS who has the MOST BY
rank_top: >-
  top TOP ROWS by BY | top ROW by BY | what are the top TOP ROWS by BY | which ROW ranks first in BY |
  which ROW leads in BY | top TOP by BY OF
rank_bottom: bottom TOP ROWS by BY | which ROW comes last in BY | bottom ROW by BY
best: >-
  which is the BEST ROW | what's the BEST ROW | BEST ROW | BEST ROW | which ROW is the BEST | which ROW is BEST |
  what is the BEST ROW we have | of the ROWS, which is the BEST | show me the BEST ROW | TOP BEST ROWS |
  what are the TOP BEST ROWS | the NTH BEST ROW | top TOP BEST ROWS | what's our BEST ROW | name the BEST ROW | BEST ROW overall
best_people: who is the BEST ROW | who's the BEST OF | who is BEST among the ROWS
wins: which ROW WINS | what ROW WINS | of the ROWS, which one WINS | the ROW that WINS | which TOP ROWS WIN
wins_people: who WINS OF | of the ROWS, who WINS
rank_column: >-
  what is the COL of the ROW with the MOST BY | COL of the ROW with the MOST BY |
  which COL had the ROW with the MOST BY | for the ROW with the MOST BY, what's the COL
best_column: >-
  what is the COL of the BEST ROW | COL of the BEST ROW | in which COL is the BEST ROW |
  which COL has the single BEST ROW | the BEST ROW, what's its COL
choice: >-
  which has MORE BY, NAME or OTHER | who has MORE BY, NAME or OTHER | NAME or OTHER: which one has MORE BY |
  did NAME or OTHER have MORE BY | between NAME and OTHER, which has MORE BY | NAME vs OTHER, who has MORE BY
difference: >-
  what is the difference in BY between NAME and OTHER | how many more BY does NAME have than OTHER |
  BY gap between NAME and OTHER | by how much do NAME and OTHER differ in BY |
  how much higher is the BY of NAME than OTHER | difference between the BY of NAME and OTHER
sort_high: >-
  ROWS sorted by BY, highest first | rank the ROWS by BY | list ROWS in descending order of BY |
  order the ROWS by BY from high to low
sort_low: list the ROWS in order of BY | sort ROWS by BY | ROWS from lowest to highest BY | ROWS by BY ascending
commonest: >-
  which COL has the most ROWS | what is the most common COL OF | most frequent COL OF | COL with the most ROWS |
  which COL appears most often OF | what COL do most ROWS have | which COL had the most ROWS |
  most popular COL OF | top TOP COLS by number of ROWS | which COL has the highest number of ROWS |
  what's the commonest COL OF | which COL comes up the most OF | which COL has the NTH most ROWS |
  TOP most common COLS OF | which COL accounts for the most ROWS
rarest: >-
  which COL has the fewest ROWS | what is the least common COL OF | rarest COL OF | COL with the least ROWS |
  which COL appears least often OF
group_sum: >-
  which COL has the MOST total BY OF | COL with the MOST combined BY OF | which COL has the MOST BY in total OF |
  which COL has the MOST BY overall OF | adding up BY, which COL is MOST OF | TOP COLS with the MOST total BY OF
group_average: >-
  which COL has the MOST average BY OF | COL with the MOST mean BY OF | on average, which COL has the MOST BY OF |
  which COL has the MOST BY on average OF | which COL averages the MOST BY OF
each_count: >-
  how many ROWS per COL | number of ROWS by COL | count ROWS for each COL | how many ROWS are there in each COL |
  breakdown of ROWS by COL
each_sum: total BY per COL OF | sum of BY by COL OF | what is the total BY for each COL OF
each_average: average BY per COL OF | mean BY by COL OF | what is the average BY in each COL OF
first: >-
  what is the first COL listed OF | which COL is at the top of the list OF | first COL in the table OF |
  which COL is listed first OF | name the first COL on the chart OF | what's the NTH COL listed OF | first TOP COLS listed OF
last: >-
  what is the last COL listed OF | which COL is at the bottom of the list OF | last COL in the table OF |
  which COL is listed last OF | what is the final COL on the chart OF
next: >-
  which COL comes after NAME | what is the next COL after NAME | which COL is listed below NAME |
  what COL follows NAME | name the COL right after NAME
previous: >-
  which COL comes before NAME | what is the COL previous to NAME | which COL is listed above NAME |
  what COL was just before NAME
beyond: >-
  why is NAME's COL so high | why does NAME have that COL | why did NAME change | why do ROWS have a low COL |
  what will the COL of NAME be next year | predict the COL for NAME | is NAME any good | should I choose NAME |
  what do you think of NAME | change the COL of NAME | delete NAME | add a new ONE | send NAME a reminder |
  how can we improve the COL of NAME | what caused the COL of NAME | explain how COL is calculated |
  which ONES have the same COL as NAME | how many ONES share a COL with NAME | plot COL over time |
  is there a correlation between COL and BY | what is the ratio of COL to BY for NAME | why are there so many ROWS |
  which ONES have an above average BY | what is the trend in BY | what's the standard deviation of BY |
  how many consecutive ONES DO_ALL | which ONES have more COL than BY | how come NAME has no COL |
  what's the reason NAME DOES_ALL | would you recommend NAME | what does COL mean | how do I get in touch about NAME |
  what would happen if NAME doubled its BY | which ONE is the best | list the COL and the BY of ROWS |
  which COLS appear more than once | how much did BY grow from year to year | are there more ROWS than others |
  why was NAME added | why did NAME do so badly | how did NAME become so popular | what makes NAME special |
  why DOES_NAME | how come NAME DOES_ALL | what percentage of the total BY is from NAME
off_topic: >-
  hello | thanks | good morning | what's the weather like | tell me a joke | who are you | what can you do | help |
  what time is it | where is the nearest pharmacy | book me a flight to Rome | how do I change my password |
  what is the capital of Norway | who won the world cup | what's 15 times 12 | translate this into Spanish |
  when is the next bank holiday | is the office open on Saturday | how do I make a pivot table | order a pizza |
  what's for lunch | who is the prime minister | how tall is the Eiffel Tower | can I bring my dog to work |
  the wifi is down again | where can I park | how do I submit an expense claim | write me a poem about spring |
  what's the exchange rate for yen | how many days until Christmas | is the lift working | remind me to call Sam at 3 |
  how many ounces in a pound | what is the meaning of life | who wrote Hamlet | my laptop won't start |
  what's the dress code | when does the canteen open | how long do you boil an egg | recommend a good film |
  what's the wifi password | who do I ask about parking permits | how far away is the moon | set a timer for 10 minutes |
  is it going to rain | what's the score in the game | how much does a stamp cost | where's the meeting |
  how many people live in Tokyo | which train goes to the airport | did anyone find my keys | asdf | test |
  what's the door code | who has the stapler | anyone for coffee | are we meeting at ten | what day is it | ok | never mind |
  how do I get a new badge | when do we get paid | is the boiler fixed | which floor is reception on | who is on holiday |
  what's the number for IT | how many hours are in a week | what is a good name for a cat | how do I unsubscribe |
  where can I buy tickets | what's on TV tonight | how much is 20 dollars in pounds | who invented the telephone |
  list the planets | which is the longest river in Asia | how many bones are in the body | what's the square root of 81 |
  can you draft an email for me | summarise this | make a chart | export this to PDF | undo that | why is the sky blue |
  is anyone coming to the quiz night | happy birthday Jo | what are the opening hours | how do I install the printer driver |
  what's our refund policy | where do I return my headset | when is the fire drill | how do I book a desk | call me back |
  did the post come yet | who left the window open | what's the best pizza in town | how do you spell necessary |
  is there a vegan option at the party | which bus stops here | how cold is it outside | what's the news | are you a robot |
  how do I say thank you in French | my screen is frozen | what should I cook tonight | who is playing on Sunday |
  how many days off do I have left | where are the toilets | can I borrow a charger | what year did the war end
before: >-
  hey, | hi, | quick question: | can you tell me | could you tell me | please | tell me | do you know | ok so |
  I was wondering, | sorry, | just checking, | for my report: | my boss is asking: | one more thing - | so | and |
  out of curiosity, | I need to know | any idea | hmm, | real quick, | a client wants to know, | I'm putting together a summary. |
  we have a meeting soon. | can you check | let me know | according to the sheet, | in this data, | someone asked me
after: >-
  please | pls | , please | , thanks | ? thanks! | again | exactly | in this table | in the spreadsheet | on record |
  , do you know | for me | ? I need it for a slide | , if you can | then | in our data | , roughly | here | ? thx
