tables: [papers, publications, scopus_export, reading list, research outputs]
rows: [paper/papers, article/articles, publication/publications]
columns:
  title:
    headings: [Title, Article Title, paper_title, TI]
    values: [Sleep and Memory Consolidation, Deep Nets for Protein Folding, Coral Bleaching Revisited, The Gut Brain Axis, Wage Floors and Employment, Graphene at Scale, Urban Heat Islands, Bias in Peer Review, Tracking Antibiotic Resistance, Dark Matter Halos, Learning to Rank, Microplastics in Rivers, Trust in Institutions, Gene Drives in Mosquitoes, Perovskite Stability, Bilingual Advantage Reconsidered, Quantum Error Correction, Soil Carbon Limits, Vaccine Hesitancy Online, Sparse Attention Models, Bee Colony Collapse, Remote Work and Productivity, Ancient DNA from Caves, Battery Ageing Mechanisms, Ocean Heat Uptake, Placebo Without Deception]
    called: [title, paper title]
    is: ["are titled #", "go by the title #"]
  doi:
    headings: [DOI, doi, Identifier, DI]
    values: code 99.9999/AA9999
    called: [DOI, identifier]
    ask: [what is the permanent handle of @, what do I paste into the citation manager for @, which id resolves to @]
    is: ["have the DOI #", "resolve from #"]
  first:
    headings: [First Author, lead_author, Author, AU1]
    values: person
    called: [first author, lead author]
    ask: [who wrote @, whose name comes first on @, who led the work on @]
    is: ["were written by #", "have # as first author"]
    twin: senior
    either: ["have # as first or last author", "carry the name of # in either position"]
  senior:
    headings: [Senior Author, last_author, PI, seniorAuthor]
    values: person
    called: [senior author, last author, PI]
    ask: [whose lab did @ come from, who supervised @, whose name comes last on @]
    is: ["came/come out of the lab of #", "were supervised by #"]
  journal:
    headings: [Journal, Source title, venue, SO, publishedIn]
    values: [Nature, Science, The Lancet=Lancet, PLOS ONE, Cell, Physical Review Letters=PRL, eLife, PNAS, Scientific Reports, BMJ, Econometrica]
    called: [journal, venue, outlet]
    ask: [where did @ appear, where was @ published, who printed @]
    is: ["appeared/appear in #", "were published in #", "came/come out in #"]
    before: true
  impact:
    headings: [Impact Factor, JIF, journal_if, IF]
    values: number 0.8 64.0
    called: [impact factor, JIF]
    ask: [how prestigious is the journal of @, how highly ranked is the venue of @, how strong an outlet did @ get into]
    is: ["have an impact factor of ~", "are in journals with a JIF of ~"]
    more: ["are in a higher impact journal than #"]
    less: ["are in a lower impact venue than #"]
    most: [=are in the most prestigious journal]
    least: [=have the lowest impact factor]
    belongs: journal
  type:
    headings: [Document Type, doc_type, Type, DT]
    values: [Original Research, Review, Letter, Meta-analysis, Case Report, Editorial, Conference Paper]
    called: [document type, type, format]
    ask: [what kind of piece is @, what sort of publication is @, what genre is @]
    is: ["are classed as #", "were published as a #"]
    before: true
  submitted:
    headings: [Submitted, date_received, Submission Date, rcvdDate]
    values: date 2012 2024
    called: [submission date, date received]
    ask: [when was @ sent in, when did the editors get @, when did @ go to the journal]
    is: ["were submitted ~", "were sent in ~"]
    more: ["were sent in later than #"]
    less: ["were submitted earlier than #"]
    most: [most recently submitted]
    least: [=were submitted first]
  published:
    headings: [Published, pub_date, Publication Date, PD]
    values: date 2013 2025
    called: [publication date, pub date]
    ask: [when did @ come out, when did @ appear, how recent is @]
    is: ["came/come out ~", "were published ~", "appeared/appear ~"]
    more: ["are more recent than #"]
    less: ["came/come out earlier than #"]
    most: [newest, latest]
    least: [oldest, earliest]
  cites:
    headings: [Citations, Cited by, times_cited, TC]
    values: number 0 4800
    called: [citations, cites, citation count]
    ask: [how often has @ been cited, how influential is @, how many papers refer to @]
    is: ["have been cited ~ times", "have ~ citations"]
    more: ["are cited more than #"]
    less: ["have fewer cites than #"]
    most: [most cited, most influential]
    least: [least cited]
    total: [how often have * been cited in all, how many citations have * gathered]
  refs:
    headings: [References, n_refs, Reference Count, NR]
    values: number 5 240
    called: [references, bibliography size, reference count]
    ask: [how many sources does @ cite, how long is the bibliography of @, how many works does @ draw on]
    is: ["cite ~ sources", "list ~ references"]
    more: ["cite more sources than #"]
    less: ["have a shorter bibliography than #"]
    most: [=have the longest bibliography]
    least: [=cite the fewest sources]
    total: [how many references do * list together]
  pages:
    headings: [Pages, page_count, Length (pp), PG]
    values: number 2 58
    called: [pages, page count, length]
    ask: [how long is @, how much reading is @, how many sides does @ run to]
    is: ["run to ~ pages", "are ~ pages long"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how many pages do * come to]
  keywords:
    headings: [Keywords, author_keywords, Topics, DE]
    values: [Machine Learning=ML, Climate Change, Genomics, Public Health, Neuroscience, Inequality, Ecology, Materials, Statistics, Epidemiology]
    many: true
    called: [keywords, topics, tags]
    ask: [what is @ about, what does @ cover, what subjects does @ deal with]
    is: ["are about #", "deal with #", "are tagged #"]
    before: true
  oa:
    headings: [Open Access, is_oa, "OA?", openAccess]
    values: flag
    called: [open access status, OA]
    ask: [is @ free or paywalled, is @ open or closed access, what is the access situation for @]
    is: [are open access, are free to read]
    is_not: [are paywalled, sit behind a paywall]
    before: [open access, OA]
  funder:
    headings: [Funder, funding_agency, Grant Source, FU]
    values: [NIH, NSF, Wellcome Trust=Wellcome, European Research Council=ERC, Gates Foundation, DFG, UKRI]
    called: [funder, funding agency]
    ask: [who paid for @, whose grant supported @, where did the money for @ come from]
    is: ["were funded by #", "acknowledge a grant from #"]
    is_not: [name no funder]
    before: true
absent:
  - when was @ accepted
  - who is the second author of @
  - how many times has @ been downloaded
  - how many of the citations of @ are self-citations
  - what is the grant number for @
  - which volume is @ in
  - who reviewed @
  - what university is the first author of @ at
  - what does the abstract of @ say
  - which paper has the most figures
  - how many were retracted
  - how much did we spend on publication fees
questions:
  - "doi for {title} | list doi"
  - "Where did {title} end up getting published? | list journal"
  - "that {published year} paper by {first}, what was it called | list title"
  - "how many cites is {title} on now | list cites"
  - "whose lab is {doi} from | list senior"
  - "{journal} impact factor | list impact"
  - "When did {first} send the {journal} piece in? | list submitted"
  - "Filling in the acknowledgements form - who funded {title}? | list funder"
  - "how long a read is the {type} on {keywords} | list pages"
  - "lit search: {keywords}, {type: reviews} only | list title"
  - "Everything with {first either} as first or senior author, for their CV | list title"
  - "where has {first} published as lead author | list journal"
  - "titles mentioning {title contains} | list title"
  - "DOIs of {funder}-funded work that came out in {published year} | list doi"
  - "who's first-authored in {journal} or {or journal} | list first"
  - "output for {published year}, number of papers | count"
  - "How many {journal} articles has {senior}'s lab had? | count"
  - "how many are {oa yes: free to read} | count"
  - "submissions in {submitted month} count | count"
  - "how many pubs on {keywords} have broken {cites >} citations | count"
  - "For the {funder} report, how many {oa yes: open access} papers since {published >= year}? | count"
  - "{first} first-author tally | count"
  - "how many {type: case reports} did we put out | count"
  - "journal club needs something on {keywords} under {pages <} pages | list title"
  - "which has been cited more, {title} or {or title} | top title by cites"
  - "papers in venues with JIF of {impact >=} or higher | list title"
  - "sent in before {submitted < year} but not out until after {published > year} | list title"
  - "bibliographies of {refs >=} to {refs <=} entries, which articles | list title"
  - "Compliance check: {funder} papers that are not {oa no: open access} | list title"
  - "how many name no {funder empty: funder} | count"
  - "{keywords} work from any lab but {senior !=}'s | list title"
  - "which entries still need a {doi empty: DOI} | list title"
  - "leaving aside {type !=: editorials}, how many came out in {published year} | count"
  - "our {top} greatest hits by citations | top title by cites"
  - "What's the latest from {senior}'s group? | top title by published"
  - "most prolific first author | top first by count"
  - "which journal earns us the most citations per paper on average | top journal by average cites"
  - "who wrote the {nth} longest one | top first by pages"
  - "least cited {type} in {journal} | bottom title by cites"
  - "total citations for {first} as lead author | sum cites"
  - "How many references does a {type} have on average? | average refs"
  - "in how many different journals has {keywords} work appeared | distinct journal"
  - "median cites, {oa yes: OA} papers from {published year} | median cites"
  - "highest impact factor {senior} has reached as senior author | max impact"
  - "can I read {title} {oa yes: for free} | yesno"
  - "Have we ever got a {keywords} paper into {journal}? | yesno"
  - "has {first} written anything with {senior} as PI | yesno"
  - "papers per funding agency | each funder by count"
  - "By how many citations does {title} lead {or title}? | difference cites"
  - "summarise {title} for me | cannot"
