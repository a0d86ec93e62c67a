tables: [marketing_campaigns, campaigns, ad performance, media plan, campaign_report]
rows: [campaign/campaigns, promotion/promotions, ad campaign/ad campaigns]
columns:
  name:
    headings: [Campaign, Campaign Name, utm_campaign, cmpName]
    values: [Spring Refresh, Back to School, Black Friday Blitz, Summer Splash, New Year New You, Refer a Friend, Winter Warmers, Flash Weekend, Meet the Makers, Go Green, Home for the Holidays, Early Bird, Last Chance, Big Birthday, Student Saver, Date Night, Fresh Start, Members Month, Behind the Scenes, Local Heroes, We Miss You, Midnight Drop, Bundle Up, Try It Free, Road Trip, Cosy Autumn, Gift Guide, Cyber Monday]
    called: [name, campaign name, title]
    is: ["are titled #", "ran/run as #"]
  channel:
    headings: [Channel, Platform, medium, utm_source, Network]
    values: [Facebook=FB, Instagram=insta, Google Ads=AdWords, TikTok, Email, YouTube, Radio, Billboards=outdoor, Podcast]
    called: [channel, platform, medium]
    ask: [where did @ run, where did people see @, which network carried @]
    is: ["ran/run on #", "went/go out via #", "used/use #"]
    before: true
  goal:
    headings: [Objective, Goal, campaign_type, OBJ]
    values: [Brand Awareness=awareness, Lead Generation=lead gen, Retention, App Installs, Product Launch, Retargeting=remarketing]
    called: [objective, goal, aim]
    ask: [what was @ meant to achieve, what was the point of @, what were we after with @]
    is: ["aimed/aim at #", "were run for #"]
    before: true
  audience:
    headings: [Audience, Target Segments, targeting, audienceList]
    values: [Students, Parents, Retirees, Young Professionals, Small Businesses, Gamers, Pet Owners, Lapsed Customers]
    many: true
    called: [audience, target segments, targeting]
    ask: [who was @ aimed at, who were we trying to reach with @, who was shown @]
    is: ["targeted/target #", "were aimed at #"]
  agency:
    headings: [Agency, Creative Partner, agency_name, AGY]
    values: company
    called: [agency, creative partner]
    ask: [who made the ads for @, which firm produced @, who did we hire for @]
    is: ["were produced by #", "were made by #"]
    is_not: [were done in house, had/have no agency]
  start:
    headings: [Start, Launch Date, start_dt, Go Live, flightStart]
    values: date 2021 2025
    called: [start date, launch date, go-live date]
    ask: [when did @ go live, when did we switch @ on, when did @ kick off]
    is: [launched/launch ~, went/go live ~, kicked/kick off ~]
    more: ["launched/launch later than #"]
    less: ["went/go live earlier than #"]
    most: [newest, latest]
    least: [earliest, =launched/launch first]
  end:
    headings: [End, End Date, end_dt, flightEnd]
    values: date 2021 2026
    called: [end date, finish date, last day]
    ask: [when did @ wrap up, when did we pull @, until when did @ run]
    is: [ended/end ~, wrapped/wrap up ~]
    is_not: [are always on, have no end date]
    more: ["finished/finish later than #"]
    less: ["ended/end sooner than #"]
    most: [=finished/finish last]
    least: [=ended/end first]
  budget:
    headings: [Budget, Planned Spend, budget_usd, BDGT]
    values: number 500 150000 $
    called: [budget, planned spend]
    ask: [how much was earmarked for @, what was @ allowed to spend, how much did we allocate to @]
    is: [had/have a budget of ~, were allotted ~]
    more: ["had/have a bigger budget than #"]
    less: ["were allotted less than #"]
    most: [biggest budget, =were allotted the most]
    least: [lowest budget]
    total: [how much was earmarked for *]
  spend:
    headings: [Spend, Cost, amount_spent, Media Cost ($), actualCost]
    values: number 300 140000 $
    called: [spend, cost, actual spend]
    ask: [what did @ cost, how much did we burn on @, what did we end up paying for @]
    is: [cost ~, spent/spend ~, burned/burn through ~]
    more: ["cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, costliest]
    least: [cheapest]
    total: [what did * cost us, how much did we pour into *]
  views:
    headings: [Impressions, Impr., views, IMPS]
    values: number 5000 9000000
    called: [impressions, views]
    ask: [how often was @ seen, how many eyeballs did @ get, how many times was @ shown]
    is: [were seen ~ times, got/get ~ impressions]
    more: ["were seen more than #"]
    less: ["got/get fewer views than #"]
    most: [most viewed, most seen]
    least: [least seen]
    total: [how many times were * shown]
  clicks:
    headings: [Clicks, link_clicks, Click-throughs, CLK]
    values: number 40 120000
    called: [clicks, click-throughs]
    ask: [how many people tapped on @, how much traffic did @ send, how many visits came from @]
    is: [got/get ~ clicks, drove/drive ~ visits]
    more: ["drove/drive more traffic than #"]
    less: ["were clicked less than #"]
    most: [most clicked]
    least: [least clicked]
    total: [how much traffic came from *]
  conversions:
    headings: [Conversions, Conv., conv_count, Results]
    values: number 0 6000
    called: [conversions, results]
    ask: [how many people converted from @, how many customers did @ win, how many took action after @]
    is: [converted/convert ~ people, produced/produce ~ conversions]
    more: ["converted/convert more people than #"]
    less: ["won/win fewer customers than #"]
    most: [=converted/convert the most people]
    least: [=won/win the fewest customers]
    total: [how many customers did * win]
  roas:
    headings: [ROAS, Return on Ad Spend, roas_x, Return]
    values: number 0.2 12.0
    called: [ROAS, return on ad spend, return]
    ask: [how well did @ pay back, what did we get per dollar on @, how efficient was @]
    is: [returned/return ~ times their cost, have a ROAS of ~]
    more: ["paid/pay back better than #"]
    less: ["gave/give a worse return than #"]
    most: [most efficient, =paid/pay back best]
    least: [least efficient, =gave/give the worst return]
absent:
  - what was the conversion target for @
  - how many unique people did @ reach
  - what fee did the agency charge for @
  - how many clicks on @ came from mobile
  - when was @ originally scheduled to launch
  - who is our contact at the agency for @
  - what was the slogan of @
  - which countries did @ run in
  - how many people unsubscribed after @
  - which landing page did @ use
  - who signed off @
  - which campaign had the most shares
questions:
  - "roas on {name} | list roas"
  - "Boss wants to know what {name} really cost us | list spend"
  - "which shop did the creative for {name} | list agency"
  - "what was that {channel} thing we launched in {start month} called | list name"
  - "{name} on {channel}: clicks | list clicks"
  - "who were we going after with {name} | list audience"
  - "when does {name} come down | list end"
  - "how many conversions did {name} end up with | list conversions"
  - "what had we earmarked for {agency}'s {goal} campaign | list budget"
  - "everything we've aimed at {audience} | list name"
  - "platforms used for {goal: lead gen} | list channel"
  - "what wraps up in {end month}, I need to write the reports | list name"
  - "agencies that have done {channel} for us | list agency"
  - "{channel: insta} or {or channel: TikTok} campaigns from {start year} | list name"
  - "campaign names containing {name contains} | list name"
  - "how many times have we tried {channel} | count"
  - "launches in {start month}, how many did we do | count"
  - "how many jobs went to {agency} in {start year} | count"
  - "# of {goal} pushes targeting {audience} | count"
  - "how many campaigns used an outside {agency filled: agency} | count"
  - "how many {channel} flights ended in {end year} | count"
  - "how many promos kicked off in a {start monthname}, any year | count"
  - "{goal} on {channel} by {agency}, how many have there been | count"
  - "duds: ROAS below {roas <} | list name"
  - "got {conversions >=}+ conversions while spending under ${spend <} | list name"
  - "how many broke {views >} impressions | count"
  - "channels where a campaign had a budget of {budget >=} to {budget <=} | list channel"
  - "media cost of everything launched later than {start > month} | sum spend"
  - "what did we make ourselves, with no {agency empty: agency} | list name"
  - "clicks from all channels apart from {channel !=} | sum clicks"
  - "how many {channel} ads have no {end empty: end date} set | count"
  - "avg return if we disregard {goal !=: awareness} campaigns | average roas"
  - "{goal} work that {agency !=} didn't do | list name"
  - "which platform gives the best bang for the buck, by mean ROAS | top channel by average roas"
  - "{top} most clicked of {start year} | top name by clicks"
  - "what flopped hardest on conversions | bottom name by conversions"
  - "agency whose campaigns have spent the most in sum | top agency by sum spend"
  - "what got more eyeballs, {name} or {or name} | top name by views"
  - "objective we pick least often | bottom goal by count"
  - "{channel} ad spend for campaigns starting {start year} | sum spend"
  - "all in, how many impressions did we serve to {audience} | sum views"
  - "middle-of-the-road budget for {goal}, the median I mean | median budget"
  - "best ROAS figure {agency} has ever hit | max roas"
  - "how many channels did we use for {start year} launches | distinct channel"
  - "ever advertised to {audience} on {channel}? | yesno"
  - "did {name} get past {conversions >} conversions | yesno"
  - "was {name} one of {agency}'s | yesno"
  - "conversions by platform, totals | each channel by sum conversions"
  - "how many more clicks did {name} pull than {or name} | difference clicks"
  - "bounce rate for {name} | missing"
