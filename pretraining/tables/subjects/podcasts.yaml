tables: [podcasts, shows, podcast directory, ad_sales_slate, feeds]
rows: [podcast/podcasts, show/shows, pod/pods]
columns:
  show:
    headings: [Podcast, Show Name, feed_title, Title]
    values: [Morning Brew Talk, Cold Case Files, The Long View, Money Matters, Two Dads, History Unplugged, Code and Coffee, Kitchen Table, The Offside Trap, Sleep Stories, Deep Dive, Off the Record, Science Snacks, The Green Room, Founders at Work, Plot Twist, Mind the Gap, Wild Things, The Daily Dispatch, Bad Advice, Small Talk, Night Owls, The Backbench, Garden Hour, Lost and Found, Open Mic, Trail Notes]
    called: [name, show name, title]
    is: ["are called #", "go out under the name #"]
  host:
    headings: [Host, Presenter, host_name, Talent]
    values: person
    twin: cohost
    either: ["have # on the mic", "are hosted or co-hosted by #"]
    called: [host, presenter, main host]
    ask: [who presents @, who fronts @, whose show is @]
    is: ["are hosted by #", "are presented by #", "are fronted by #"]
  cohost:
    headings: [Co-host, cohost, Second Presenter, host2]
    values: person
    called: [co-host, sidekick, co-presenter]
    ask: [who is the other voice on @, who shares the mic on @, who sits in the second chair on @]
    is: ["are co-hosted by #", "have # as sidekick"]
    is_not: [are solo shows, have no co-host]
  network:
    headings: [Network, Publisher, netw, Production House]
    values: [Wondery, NPR, BBC Sounds=BBC, Gimlet, iHeart, Acast, Radiotopia, Goalhanger, Independent=indie]
    before: true
    called: [network, publisher, production house]
    ask: [who distributes @, which stable is @ in, what company runs @]
    is: ["are on #", "are distributed by #", "belong to #"]
  topic:
    headings: [Category, Topic, itunes_category, Vertical]
    values: [True Crime, Comedy, News, Business, History, Technology=tech, Health & Fitness=wellness, Sport, Society & Culture, Kids & Family, Politics]
    before: true
    called: [category, topic, subject]
    ask: [what is @ about, what do they talk about on @, what does @ cover]
    is: ["are about #", "cover #", "deal with #"]
  cadence:
    headings: [Frequency, Cadence, release_sched, Schedule]
    values: [Daily, Weekly, Fortnightly=biweekly, Monthly, Twice a Week, Irregular]
    before: true
    called: [frequency, schedule, cadence]
    ask: [how often does @ come out, how regularly is there a new @, what rhythm does @ publish on]
    is: ["come out #", "are on a # schedule"]
  episodes:
    headings: [Episodes, ep_count, Total Eps, nEpisodes]
    values: number 3 1400
    called: [episode count, episodes, number of episodes]
    ask: [how big is the back catalogue of @, how many instalments has @ done, how much of @ is there to binge]
    is: ["have ~ episodes", "have put out ~ eps"]
    more: ["have more episodes than #"]
    less: ["have a smaller archive than #"]
    most: [=have the most episodes, =have the deepest archive]
    least: [=have the fewest episodes]
    total: [how many episodes have * made between them]
  length:
    headings: [Avg Length (min), ep_len, Typical Duration, Mins/Ep]
    values: number 6 180
    called: [episode length, duration]
    ask: [how long is an episode of @, how many minutes does @ usually run, how long a listen is @]
    is: ["run ~ minutes an episode", "have episodes of ~ mins"]
    more: ["have longer episodes than #"]
    less: ["have shorter episodes than #"]
    most: [most long-winded, =have the longest episodes]
    least: [=have the shortest episodes]
  downloads:
    headings: [Monthly Downloads, dl_30d, Downloads, Listens/Month]
    values: number 400 3500000
    called: [downloads, monthly downloads, listens]
    ask: [how many listens does @ get a month, how much traffic does @ pull, how often is @ downloaded]
    is: ["get ~ downloads", "pull ~ listens a month"]
    more: ["get more listens than #"]
    less: ["are downloaded less than #"]
    most: [most downloaded, most listened to]
    least: [least downloaded]
    total: [how many listens a month do * get combined]
  followers:
    headings: [Subscribers, Followers, subs_cnt]
    values: number 50 900000
    called: [subscribers, followers, subs]
    ask: [how many people follow @, how big is the following of @, how many have subscribed to @]
    is: ["have ~ subscribers", "are followed by ~ people"]
    more: ["have a bigger following than #"]
    less: ["have fewer subs than #"]
    most: [most followed]
    least: [least followed]
    total: [how many followers do * have in total]
  started:
    headings: [Launched, First Episode, first_pub, Start Date]
    values: date 2010 2023
    called: [launch date, start date, first episode date]
    ask: [when did @ begin, since when has @ been going, when did @ debut]
    is: ["started/start ~", "launched/launch ~", "debuted/debut ~"]
    more: ["are newer than #"]
    less: ["have been going longer than #"]
    most: [newest]
    least: [longest running, oldest]
  latest:
    headings: [Latest Episode, last_pub, Last Updated, lastBuildDate]
    values: date 2023 2025
    called: [latest episode date, last update]
    ask: [when did @ last publish, when was the newest @ posted, when did we last hear from @]
    is: ["had/have their latest episode ~", "were last updated ~"]
    more: ["were updated more recently than #"]
    less: ["have been silent longer than #"]
    most: [most recently updated]
    least: [=have been quiet the longest]
  ads:
    headings: [Has Ads, ad_supported, Monetised]
    values: flag
    before: [ad-supported, monetised]
    called: [ad status, ads flag]
    ask: [is @ ad-free or not, what is the advertising status of @, does @ run commercials or go without]
    is: [carry ads, run commercials, take advertising]
    is_not: [are ad-free]
  feed:
    headings: [RSS, Feed URL, feed_link]
    values: url
    called: [feed, rss link, url]
    ask: [where do I subscribe to @, what do I paste into my player for @, what is the link for @]
    is: ["have the feed #", "are served from #"]
absent:
  - who produces @
  - when is the next episode of @
  - how many paying members does @ have
  - how many downloads did @ get last year
  - who sponsors @
  - what does an ad slot on @ cost
  - who was the last guest on @
  - what is the email of the host of @
  - what star rating does @ have
  - which shows have transcripts
  - where is @ recorded
  - what is the average listener age
questions:
  - "whose voice is that hosting {show} | list host"
  - "rss for {show} | list feed"
  - "{show} - how often? | list cadence"
  - "A friend keeps recommending {show} and I've no idea what it's about | list topic"
  - "when did {show} last put anything out | list latest"
  - "name of {host}'s {topic} pod | list show"
  - "How many subs has {show} got? | list followers"
  - "who co-hosts with {host} on the {network} show | list cohost"
  - "how many episodes would I have to catch up on for {show} | list episodes"
  - "{topic} podcasts | list show"
  - "Where can I hear {host either}, hosting or co-hosting? | list show"
  - "the {network} slate, just show names | list show"
  - "client wants {cadence} {topic} shows that {ads yes: take ads}, send me the names | list show"
  - "presenters on {network} or {or network} | list host"
  - "feed links for pods launched in {started year} | list feed"
  - "how many pods does {network} run | count"
  - "how many are {cadence: daily} | count"
  - "Number of {topic: tech} shows with a {cohost filled: co-host}? | count"
  - "how many shows clear {downloads >} downloads | count"
  - "how many started up in {started year} and {ads yes: carry advertising} | count"
  - "{host} presents how many | count"
  - "count the {network: indie} ones on {topic} | count"
  - "how many have published since {latest >= month} | count"
  - "my commute's short, so episodes under {length <} min | list show"
  - "dead feeds: last episode before {latest < month} | list show"
  - "bigger following, {show} or {or show}? | top show by followers"
  - "shows in the {downloads >=} to {downloads <=} downloads bracket | list show"
  - "at least {episodes >=} eps but fewer than {followers <} subscribers | list show"
  - "{topic} without {ads no: adverts} | list show"
  - "who hosts without a {cohost empty: co-host} | list host"
  - "I'm sick of {topic !=: true crime}, what else does {network} have | list show"
  - "how many don't come out {cadence !=: weekly} | count"
  - "which shows are we missing the {feed empty: RSS link} for | list show"
  - "longest running podcast | bottom show by started"
  - "which network gets the most listens overall | top network by sum downloads"
  - "most crowded category | top topic by count"
  - "Rank the {top} most downloaded {topic} shows | top show by downloads"
  - "who hosts the show with most episodes | top host by episodes"
  - "what topic has the shortest episodes on average | bottom topic by average length"
  - "combined monthly downloads, {network} | sum downloads"
  - "median subscriber count | median followers"
  - "How long do {topic} episodes run, on average? | average length"
  - "how many topics does {network} cover | distinct topic"
  - "the most episodes any {cadence} show has | max episodes"
  - "does {show} have {ads yes: ads} | yesno"
  - "is {show} part of {network} | yesno"
  - "got any {topic} show above {followers >} followers? | yesno"
  - "how many more downloads does {show} get than {or show} | difference downloads"
  - "subscribers totalled for each network | each network by sum followers"
  - "why is {show} losing listeners | cannot"
