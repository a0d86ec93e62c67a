tables: [channels, top_youtubers, Global YouTube Statistics, creator_roster, channel_stats]
rows: [channel/channels, account/accounts, video channel/video channels, YouTube channel/YouTube channels]
columns:
  channel:
    headings: [Channel, channel_title, Youtuber, Channel Name, displayName]
    values: [Kitchen Lab, Tech Tonic, Daily Dose of Cats, Speedrun Central, History Bites, Wander Often, Fix It Fast, Lofi Corner, Math Antics, Glow Up Studio, Garage Kings, Tiny Tunes, The Money Desk, Planet Explained, Prank Patrol, Yoga with Mia, Retro Rewind, Chess Dojo, Backyard Science, Film Autopsy, Goal Zone, Sketch School, News in Brief, Van Life Diaries, Unbox Club, Piano Pete, Baking Bad, Space Notes]
    called: [name, channel name, title]
  host:
    headings: [Creator, Host, owner_name, Presenter]
    values: person
    called: [creator, host, presenter, owner]
    ask: [who runs @, who is the face of @, who presents @, who is behind @]
    is: ["are run by #", "are presented by #", "belong to #"]
  category:
    headings: [Category, channel_type, Niche, topicCategory]
    values: [Gaming=video games, Music, Education=educational, Comedy, Food=cooking, Technology=tech, Beauty=makeup, Sports, News, Travel, Kids]
    before: true
    called: [category, niche, topic, genre]
    ask: [what is @ about, what does @ cover, what kind of videos does @ make, what sort of stuff is on @]
    is: ["are about #", "cover #", "make # videos", "focus on #"]
  country:
    headings: [Country, country_code, Based In, channelCountry]
    values: country
    called: [country, home country, location]
    ask: [where is @ from, where is @ based, where does @ film, which nation is @ in]
    is: ["are based in #", "come from #", "broadcast from #"]
  language:
    headings: [Language, Lang, default_language, audioLanguage]
    values: [English, Spanish, Hindi, Portuguese, Korean, Japanese, German, Arabic, French]
    called: [language, spoken language, audio language]
    ask: [what do they speak on @, what is @ recorded in, what tongue is @ in, what would I need to understand to follow @]
    is: ["are in #", "speak #", "are recorded in #"]
  network:
    headings: [Network, MCN, agency, Managed By]
    values: [Studio71, BBTV, Fullscreen, Night Media, Yoola, Jellysmack, Mediakraft, Moonbug]
    called: [network, agency, management company]
    ask: [who manages @, who is @ signed with, who represents @, which agency has @]
    is: ["are signed with #", "are managed by #", "are represented by #"]
  contact:
    headings: [Network Contact, agency_email, Booking Email, mcnEmail]
    values: email
    belongs: network
    called: [contact email, booking email, agency email]
    ask: [where do I write to book @, how do I reach the agency of @, who do I mail about @, how can I get in touch about @]
    is: ["are booked through #", "take enquiries at #", "can be reached at #"]
  subs:
    headings: [Subscribers, subs, subscriberCount, Followers, Subscriber.Count]
    values: number 5000 240000000
    called: [subscribers, subs, followers, following, fanbase]
    ask: [how many people follow @, how big is @, how many fans does @ have, how many are signed up to @]
    is: ["have ~ followers", "are followed by ~ people", "have ~ subs"]
    more: ["are bigger than #", "have more followers than #"]
    less: ["are smaller than #", "have fewer fans than #"]
    most: [biggest, most followed, most subscribed]
    least: [smallest, least followed]
    total: [how many followers do * have combined]
  views:
    headings: [Total Views, video views, viewCount, Lifetime Views]
    values: number 200000 90000000000
    called: [total views, lifetime views, all-time views, view count]
    ask: [how many times has @ been watched, how many plays has @ had in all, how many hits has @ had since it began, how much has @ been watched overall]
    is: ["were watched ~ times overall", "have ~ lifetime views", "got/get ~ plays in all"]
    more: ["were watched more overall than #"]
    less: ["have fewer lifetime views than #"]
    most: [most watched, most viewed]
    least: [least watched]
    total: [how many times have * been watched altogether]
  pervideo:
    headings: [Avg Views per Video, avg_views, Views/Video, meanViewsPerUpload]
    values: number 800 30000000
    called: [views per video, views per upload, per-video audience]
    ask: [how many watch a typical video on @, what does each upload on @ get, how many plays does a normal clip from @ draw, how well does a single video do on @]
    is: ["get ~ views a video", "draw ~ plays per upload", "pull ~ viewers per clip"]
    more: ["get more views per video than #"]
    less: ["get fewer views per upload than #"]
    most: [=get the most views per video]
    least: [=get the fewest views per video]
  uploads:
    headings: [Uploads, Video Count, videoCount, n_videos]
    values: number 12 20000
    called: [uploads, videos, clips, video count]
    ask: [how many videos has @ posted, how much has @ put out, how many clips are on @, how big is the back catalogue of @]
    is: ["posted/post ~ videos", "put/put out ~ clips", "uploaded/upload ~ times"]
    more: ["posted/post more videos than #"]
    less: ["posted/post fewer videos than #"]
    most: [most prolific, =posted/post the most]
    least: [=posted/post the least]
    total: [how many videos have * posted in all]
  monthly:
    headings: [Monthly Earnings, est_monthly_usd, Revenue/Month, earningsPerMonth]
    values: number 50 900000 $
    called: [monthly earnings, monthly income, revenue per month]
    ask: [what does @ make a month, how much does @ bring in monthly, what is a month worth to @, how much does @ get paid each month]
    is: ["make ~ a month", "bring in ~ monthly", "earn ~ per month"]
    more: ["make more a month than #"]
    less: ["make less a month than #"]
    most: [=make the most a month]
    least: [=make the least a month]
    total: [what do * make a month together]
  yearly:
    headings: [Yearly Earnings, est_yearly_usd, Revenue/Year, annualEarnings]
    values: number 600 11000000 $
    called: [yearly earnings, annual income, revenue per year]
    ask: [what does @ make a year, how much does @ bring in annually, what is a year worth to @, how much does @ get paid each year]
    is: ["make ~ a year", "bring in ~ annually", "earn ~ per annum"]
    more: ["make more a year than #"]
    less: ["make less a year than #"]
    most: [=make the most a year]
    least: [=make the least a year]
    total: [what do * make a year together]
  created:
    headings: [Created, Joined, created_date, publishedAt, Started]
    values: date 2006 2022
    called: [creation date, start date, join date]
    ask: [when did @ start, when was @ set up, since when has @ been around, when did @ get going]
    is: ["started/start ~", "were set up ~", "launched/launch ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, youngest]
    least: [oldest, longest running]
  latest:
    headings: [Last Upload, last_video_date, Latest Video, lastPublished]
    values: date 2022 2025
    called: [last upload, latest video date, last post]
    ask: [when did @ last post, when was @ last active, when did the newest video on @ go up, when did @ last put something out]
    is: ["were last active ~", "posted/post their newest video ~", "put/put out their last clip ~"]
    more: ["posted/post more recently than #"]
    less: ["went/go quiet earlier than #"]
    most: [most recently active, =posted/post most recently]
    least: [=went/go quiet first]
  verified:
    headings: [Verified, is_verified, "Verified?", hasBadge]
    values: flag
    before: [verified]
    called: [verification, badge, check mark]
    is: [are verified, have a check mark, have the tick, carry the badge]
    is_not: [are unverified]
absent:
  - how many subscribers did @ gain last month
  - what is the most watched video on @
  - how long is a typical video on @
  - how many likes does @ get
  - how old is the host of @
  - who sponsors @
  - which channels have copyright strikes
  - what camera does @ use
  - what share of @'s viewers are women
  - does @ sell merch
questions:
  - "how many subs is {channel} on | list subs"
  - "{channel} - whose is it? | list host"
  - "how many videos on {channel} | list uploads"
  - "We want to pitch {channel} a sponsorship, what address do I write to | list contact"
  - "what's {channel} pulling in per month | list monthly"
  - "last time {channel} posted | list latest"
  - "What does {host} make videos about? | list category"
  - "per clip, how many watch {channel} | list pervideo"
  - "{category} channels in {language} | list channel"
  - "who's on the books at {network}, channel names | list channel"
  - "get me the {verified yes: verified} {category: cooking} accounts from {country} | list channel"
  - "which were set up in {created year} | list channel"
  - "presenters of the {category: tech} or {or category: gaming} ones | list host"
  - "channels beginning with {channel starts} | list channel"
  - "how many channels does {host} run | count"
  - "{country} accounts, how many | count"
  - "How many {language}-speaking channels does {network} manage? | count"
  - "how many have got the {verified yes: tick} | count"
  - "count those past {subs >} followers | count"
  - "number of {category} channels last active in {latest year} | count"
  - "what percent are about {category} | share"
  - "channels per language | each language by count"
  - "more than {subs >} subs off fewer than {uploads <} videos | list channel"
  - "who makes between ${yearly >=} and ${yearly <=} a year | list channel"
  - "gone quiet, i.e. last post before {latest < month} | list channel"
  - "how far ahead is {channel} of {or channel} in followers | difference subs"
  - "biggest channel not in {language !=: English} | top channel by subs"
  - "which {category} channels still aren't {verified no: verified} | list channel"
  - "how many have no {country empty: country} listed | count"
  - "accounts without a {host empty: presenter} | list channel"
  - "excluding {category !=: music}, total views | sum views"
  - "most watched in {country} | top channel by views"
  - "what's the most anyone makes in a month | max monthly"
  - "top {top} by views per upload | top channel by pervideo"
  - "which niche pays best per year on average | top category by average yearly"
  - "Who presents the oldest {category} channel? | bottom host by created"
  - "who has posted more, {channel} or {or channel} | top channel by uploads"
  - "how many followers does {network} reach in all | sum subs"
  - "how many countries have a {category} channel | distinct country"
  - "average number of videos for channels started after {created > year} | average uploads"
  - "annual income summed by agency | each network by sum yearly"
  - "does {channel} have the {verified yes: check mark} | yesno"
  - "is {channel} signed with {network}? | yesno"
  - "any {language} channel above {views >} lifetime views | yesno"
  - "why did {channel} stop posting | cannot"
