tables: [pages, site analytics, ga_pages_report, Content Performance, top_urls]
rows: [page/pages, url/urls, web page/web pages]
columns:
  path:
    headings: [Page, Path, page_path, URL, pagePath]
    values: [/home, /pricing, /about, /contact, /careers, /blog/remote-work, /blog/seo-basics, /blog/year-in-review, /docs/install, /docs/api, /docs/faq, /signup, /login, /checkout, /cart, /features, /customers/acme, /webinars, /privacy, /terms, /shop/gifts, /shop/sale, /press, /partners, /download, /newsletter, /help/returns]
    called: [path, url, page]
    is: ["live at #", "have the url #"]
  title:
    headings: [Page Title, Title, meta_title, H1]
    values: title
    called: [title, headline]
    ask: [what is @ called, what shows in the browser tab for @, what's the heading on @]
    is: ["are titled #", "have the headline #"]
    is_not: [are untitled]
  section:
    headings: [Section, Content Group, site_area, CAT]
    values: [Blog, Docs=documentation, Shop=store, Landing Pages, Help Centre=help, Corporate, Legal]
    called: [section, content group]
    ask: [what part of the site is @ in, where does @ sit in the menu, what is @ grouped under]
    is: ["are in #", "sit under #"]
    before: true
  author:
    headings: [Author, Written By, content_owner, byline]
    values: person
    called: [author, writer]
    ask: [who wrote @, whose piece is @, who did the copy for @]
    is: ["were written by #", "carry #'s byline"]
  source:
    headings: [Top Source, Main Channel, top_referrer, SRC]
    values: [Organic Search=organic=SEO, Direct, Paid Ads=PPC, Social, Email=newsletter, Referral]
    called: [top source, main channel]
    ask: [how do people mostly find @, where does the traffic to @ come from, what sends readers to @]
    is: ["get most traffic from #", "rely on #"]
  views:
    headings: [Pageviews, Views, screenPageViews, PV, Hits]
    values: number 12 480000
    called: [pageviews, views, hits]
    ask: [how often was @ looked at, how much traffic does @ get, how many times was @ loaded]
    is: ["got/get ~ views", "were viewed ~ times"]
    more: ["get more traffic than #"]
    less: ["were viewed less than #"]
    most: [most viewed, most popular]
    least: [least viewed]
    total: [how much traffic do * get, how many hits did * have]
  users:
    headings: [Unique Visitors, Users, uniq_users, UV]
    values: number 8 210000
    called: [unique visitors, users, uniques]
    ask: [how many different people saw @, what's the reach of @, how many individuals came to @]
    is: ["reached/reach ~ people", "had/have ~ unique visitors"]
    more: ["reached/reach more people than #"]
    less: ["had/have fewer visitors than #"]
    most: [=reached/reach the most people]
    least: [=had/have the fewest visitors]
  bounce:
    headings: [Bounce Rate, bounce_pct, "Bounce %", BR]
    values: number 8.0 95.0 %
    called: [bounce rate, bounce]
    ask: [how many leave @ straight away, what share of visits to @ go no further, how bouncy is @]
    is: ["bounce at ~", "lose ~ of visitors straight away"]
    more: ["bounce more than #"]
    less: ["bounce less than #"]
    most: [bounciest, =have the worst bounce rate]
    least: [=have the best bounce rate]
  dwell:
    headings: [Avg Time on Page (s), time_on_page, Engagement Time, dwellSec]
    values: number 5 540
    called: [time on page, dwell time]
    ask: [how long do people stay on @, how long does @ hold attention, how many seconds do readers spend on @]
    is: ["hold readers for ~ seconds", "keep people ~ seconds"]
    more: ["keep people longer than #"]
    less: ["are left sooner than #"]
    most: [stickiest, =hold attention longest]
    least: [=are left the soonest]
  load:
    headings: [Load Time (s), page_load_sec, LCP, Speed]
    values: number 0.4 9.5
    called: [load time, loading speed]
    ask: [how fast is @, how long does @ take to appear, how sluggish is @]
    is: ["load in ~ seconds", "take ~ seconds to open"]
    more: ["are slower than #"]
    less: ["are faster than #"]
    most: [slowest]
    least: [fastest, snappiest]
  goals:
    headings: [Conversions, Goal Completions, conv, keyEvents]
    values: number 0 3200
    called: [conversions, goal completions]
    ask: [how many people converted on @, how many goals came from @, how well does @ convert in absolute numbers]
    is: ["drove/drive ~ conversions", "converted/convert ~ times"]
    more: ["drove/drive more conversions than #"]
    less: ["converted/convert fewer people than #"]
    most: [=drove/drive the most conversions]
    least: [=converted/convert the fewest]
    total: [how many conversions came from *]
  published:
    headings: [Published, Go-live Date, pub_date, firstPublished]
    values: date 2016 2025
    called: [publish date, go-live date]
    ask: [when did @ go live, since when has @ been online, when did we first put up @]
    is: ["went/go live ~", "were published ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  edited:
    headings: [Last Modified, Updated, lastmod, MOD_DT]
    values: date 2019 2025
    called: [last edit, modified date]
    ask: [when was @ last touched, when did we refresh @, how fresh is the copy on @]
    is: ["were last edited ~", "were refreshed ~"]
    is_not: [were never edited]
    more: ["were updated more recently than #"]
    less: ["are staler than #"]
    most: [most recently edited]
    least: [stalest]
  indexed:
    headings: [Indexed, in_google, "Indexed?", IDX]
    values: flag
    called: [index status, indexing]
    ask: [can Google see @ or not, is @ in or out of the index, what's the search engine status of @]
    is: [are indexed, show up in Google]
    is_not: [are hidden from search engines]
    before: [indexed]
absent:
  - how many views did @ get the year before
  - what's the exit rate of @
  - how many of the views of @ were on mobile
  - who last edited @
  - how much revenue did @ make
  - what's the second biggest traffic source for @
  - how many words are on @
  - what keyword does @ rank for
  - how many backlinks point at @
  - which country do most visitors come from
  - how far do people scroll on @
  - which pages have broken images
questions:
  - "{path} bounce | list bounce"
  - "how's traffic on {path}, views wise | list views"
  - "Do you have the link for \"{title}\"? | list path"
  - "typo on {path}, who wrote it | list author"
  - "how many uniques did {author}'s page from {published day} get | list users"
  - "how do ppl end up on {path} | list source"
  - "how long does {path} take to come up | list load"
  - "headline of the {section} page we launched in {published month} | list title"
  - "when was {path} last refreshed | list edited"
  - "urls containing {path contains} | list path"
  - "everything {author} has written for {section}, titles | list title"
  - "Which pages depend on {source: paid ads}? | list path"
  - "what went live in {published year} | list path"
  - "who writes for the {section: blog} | list author"
  - "export {section} or {or section} urls that are {indexed yes: indexed} | list path"
  - "how many pages under {section} | count"
  - "{author} output in {published year}, number of pages | count"
  - "how many urls start with {path starts} | count"
  - "How many pages are {indexed yes: in Google}? | count"
  - "number of {section} pages led by {source} | count"
  - "how many did we update in {edited month} | count"
  - "page count with exactly {goals} conversions | count"
  - "how many of {author}'s pieces mention {title contains} in the headline | count"
  - "views > {views >} and bounce > {bounce >}% | list path"
  - "Content audit: what hasn't been touched lately, say last edit before {edited < year}? | list path"
  - "how many load slower than {load >}s | count"
  - "do people stay longer on {path} or {or path} | top path by dwell"
  - "mid-tier pages, {users >=} to {users <=} visitors | list path"
  - "{section} pages that aren't {indexed no: indexed} | list path"
  - "seo check, missing {title empty: title} | list path"
  - "total views without the {section !=: blog} | sum views"
  - "how many get their traffic mainly from something other than {source !=} | count"
  - "pages w/ no {author empty: author} and fewer than {views <} hits | list path"
  - "top {top} pages by views | top path by views"
  - "slowest thing in {section} | top path by load"
  - "whose content drives the most conversions altogether | top author by sum goals"
  - "Which section keeps readers longest on average? | top section by average dwell"
  - "what does nobody read, lowest views | bottom path by views"
  - "most frequent lead channel across {section} | top source by count"
  - "conversions from {source} pages in {section} | sum goals"
  - "sitewide avg load time | average load"
  - "median pageviews for stuff published since {published >= year} | median views"
  - "how many writers have we got | distinct author"
  - "lowest bounce rate {author} has managed | min bounce"
  - "is {path} {indexed yes: showing up in Google} | yesno"
  - "has any {section} page cracked {views >=} views | yesno"
  - "did {author} publish anything in {published month} | yesno"
  - "views split by section | each section by sum views"
  - "how many more visitors does {path} get compared to {or path} | difference users"
  - "click-through rate from search for {path} | missing"
