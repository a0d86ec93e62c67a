tables: [albums, record collection, discography, lp_catalog, vinyl]
rows: [album/albums, record/records, LP/LPs]
columns:
  album:
    headings: [Album, Album Title, release_title, Record]
    values: [Blue Hours, Northern Sky, Static Bloom, Live at the Roundhouse, Paper Moon, After the Flood, Goldrush, Songs for Nobody, Neon Chapel, Undertow, The Quiet Year, Wildfire, Glass Houses, Midnight Ferry, Salt, Broken Compass, Electric Garden, Slow Motion, Letters Home, Kaleidoscope, Dust and Honey, Low Tide, City of Wires, Heirloom, Parallel Lives, Afterglow, Tin Roof Rain]
    called: [title, album title, name]
    is: ["are called #", "bear the title #"]
  band:
    headings: [Artist, Band, album_artist, Recorded By]
    values: [The Lanterns, Mira Holt, Iron Orchard, Sam Okoro Trio, Polar Youth, Delta Queens, Hannah Frey, Night Swimmers, Los Cometas, Augustine, The Red Arrows Band]
    before: true
    called: [artist, band, group]
    ask: [who made @, whose record is @, who plays on @]
    is: ["are by #", "were recorded by #", "come from #"]
  origin:
    headings: [Artist Country, band_origin, Origin]
    values: country
    belongs: band
    called: [artist's country, origin, home country]
    ask: [where is the band behind @ from, what nationality is the act on @, where do the makers of @ hail from]
    is: ["are by acts from #", "were made by a band from #"]
  label:
    headings: [Label, Record Label, imprint, lbl]
    values: [Blue Note, Rough Trade, Motown, Sub Pop, Island, Warp, Atlantic, Domino, ECM, Def Jam]
    before: true
    called: [label, record company, imprint]
    ask: [who put out @, which company issued @, who released @]
    is: ["came/come out on #", "were issued by #", "are on #"]
  catno:
    headings: [Cat No, Catalog Number, catno, Cat#]
    values: code ABC-9999
    called: [catalogue number, cat no]
    ask: [what is printed on the spine of @, what reference do I order @ by, which code does @ carry]
    is: ["have cat no #", "are catalogued as #"]
  producer:
    headings: [Producer, produced_by, Prod.]
    values: person
    called: [producer, record producer]
    ask: [who was behind the desk for @, who produced @, who ran the sessions for @]
    is: ["were produced by #", "have production by #"]
    is_not: [credit no producer]
  year:
    headings: [Original Release, Year, orig_year, First Issued]
    values: year 1958 2015
    called: [release year, original year, year]
    ask: [when did @ first appear, when was @ originally out, what year does @ date from]
    is: ["debuted/debut ~", "date from #", "were originally released ~"]
    more: ["are newer than #"]
    less: ["predate #"]
    most: [newest, most recent]
    least: [oldest, earliest]
  reissue:
    headings: [Reissued, reissue_yr, Remaster Year]
    values: year 1995 2025
    called: [reissue year, remaster year]
    ask: [when was @ re-released, when did @ get remastered, when did they bring @ back]
    is: ["were reissued ~", "were remastered ~"]
    is_not: [were never reissued, have no remaster]
    more: ["were reissued later than #"]
    less: ["were reissued earlier than #"]
    most: [most recently reissued]
    least: [=were remastered first]
  formats:
    headings: [Formats, Format, media, Available On]
    values: [Vinyl=wax, CD=compact disc, Cassette=tape, Digital, MiniDisc, Box Set]
    many: true
    called: [formats, media]
    ask: [what can I get @ on, how is @ available, what does @ come on]
    is: ["are available on #", "come on #", "exist on #"]
  tracks:
    headings: [Tracks, No. of Tracks, trackCount, n_trk]
    values: number 4 26
    called: [track count, number of tracks, number of songs]
    ask: [how many songs are on @, how many cuts does @ have, how long is the tracklist of @]
    is: ["have ~ tracks", "contain ~ songs"]
    more: ["have more songs than #"]
    less: ["have fewer tracks than #"]
    most: [=have the most songs, =have the longest tracklist]
    least: [=have the fewest tracks]
    total: [how many songs are there across *, how many tracks do * hold between them]
  sales:
    headings: [Copies Sold, Sales, units_sold, WW Sales]
    values: number 2000 9000000
    called: [sales, copies sold, units]
    ask: [how well did @ sell, how many people bought @, how many did @ shift]
    is: ["sold/sell ~ copies", "shifted/shift ~ units"]
    more: ["outsold/outsell #", "sold/sell better than #"]
    less: ["sold/sell worse than #"]
    most: [best selling, biggest selling]
    least: [worst selling, =sold/sell the fewest copies]
    total: [how many copies did * sell, how many units have * shifted in all]
  cert:
    headings: [Certification, RIAA, cert_level, Award]
    values: [Silver, Gold, Platinum, Multi-Platinum, Diamond]
    before: true
    called: [certification, sales award]
    ask: [what disc did @ earn, what was @ certified, which plaque did @ get]
    is: ["went/go #", "were certified #"]
    is_not: [are uncertified]
  live:
    headings: [Live, is_live, Live Recording]
    values: flag
    before: [live]
    called: [live flag, live status]
    ask: [is @ live or studio, was @ taped at a gig or in a studio, is @ a concert recording or not]
    is: [were recorded live, are concert recordings]
    is_not: [are studio recordings]
absent:
  - who mastered @
  - who did the cover art for @
  - how many copies did @ sell in its first week
  - which country was @ pressed in
  - what year was @ recorded
  - how many discs is @
  - what is the opening track on @
  - how many minutes is @
  - what is @ worth second hand
  - which album got the best reviews
  - what studio was used for @
  - what genre is @
questions:
  - "label for {album}? | list label"
  - "I've got a sleeve here marked {catno} and no name. What record is it? | list album"
  - "how many songs on {album} | list tracks"
  - "what did {band} bring out in {year} | list album"
  - "where are {band} from | list origin"
  - "Tell me who produced the {band} record on {label}. | list producer"
  - "{album} remaster came when | list reissue"
  - "how many copies did {album} shift | list sales"
  - "which formats can u get {album} in | list formats"
  - "{band} discography please | list album"
  - "What went {cert} for {label}? | list album"
  - "{live yes: live} records available on {formats: tape} | list album"
  - "bands that {producer} has produced | list band"
  - "cat numbers starting {catno starts} | list catno"
  - "albums by acts out of {origin} or {or origin} | list album"
  - "How big is the {label} catalogue, in albums? | count"
  - "how many LPs did {band} make | count"
  - "{cert} records count | count"
  - "how many are on {formats: vinyl} and were reissued after {reissue >} | count"
  - "number of albums that have had a {reissue filled: reissue} | count"
  - "Writing a piece on {producer}. How many {cert} albums did they produce? | count"
  - "how many {live yes: concert recordings} from {band} | count"
  - "records by {origin} artists dating from {year}: how many | count"
  - "sales > {sales >} | list album"
  - "what have we got from the years {year >=}-{year <=} | list album"
  - "short ones, {tracks <=} tracks max, on {label} | list album"
  - "of {album} and {or album} which sold worse | bottom album by sales"
  - "who had albums out before {year <} selling {sales >=} or more | list band"
  - "which {band} albums were never {reissue empty: reissued} | list album"
  - "stuff you can't get on {formats !=} | list album"
  - "count the {band} albums, skipping the {live no: live} ones | count"
  - "{producer empty: producer} field is blank on which records? | list album"
  - "{band} releases that weren't on {label !=} | list album"
  - "{band} best seller | top album by sales"
  - "Which label turns up most often? | top label by count"
  - "what was the {nth} album {band} released | bottom album by year"
  - "producer whose records have sold the most combined | top producer by sum sales"
  - "the {top} with the longest tracklists | top album by tracks"
  - "who's the oldest record by | bottom band by year"
  - "career sales for {band} | sum sales"
  - "how many tracks does a {label} album have on average | average tracks"
  - "how many labels have {band} been on | distinct label"
  - "most recent year anything was remastered | max reissue"
  - "what's the fewest copies a {cert} record sold | min sales"
  - "can I get {album} on {formats} | yesno"
  - "did {album} go {cert}? | yesno"
  - "Have {band} got a {live yes: live album}? | yesno"
  - "how many years between {album} and {or album} coming out | difference year"
  - "average sales label by label | each label by average sales"
  - "which {band} albums came with a gatefold sleeve | missing"
