tables: [treaties, international_agreements, treaty series, bilateral treaties, treaties_in_force]
rows: [treaty/treaties, agreement/agreements, accord/accords, pact/pacts, deal/deals, instrument/instruments]
columns:
  name:
    headings: [Treaty, Title, short_title, agreementName, Name of Instrument]
    values: [Treaty of Lisbon, Elysee Treaty, Treaty of Rapallo, Indus Waters Treaty, Columbia River Treaty, Treaty of Tartu, Simla Agreement, Lateran Treaty, Treaty of Osimo, Torres Strait Treaty, Aachen Treaty, Prespa Agreement, Algiers Accord, Treaty of Riga, Boundary Waters Treaty, Timor Sea Treaty, Lancaster House Treaties, Treaty of Ancon, Tashkent Declaration, Nice Protocol, Basel Accord, Oslo Convention, Quirinal Treaty, Itaipu Treaty, Treaty of Kars, Lombok Treaty, Canterbury Treaty, Montevideo Pact]
    called: [title, name, short title]
  number:
    headings: [Registration No., treaty_id, UNTS Number, Series Ref, regNo]
    values: code I-99999
    called: [registration number, reference, series number, id]
    ask: [what is @ filed under, how do I cite @, what number does @ have, what is @ registered as]
    is: ["are registered as #", "are filed under #", "have the number #"]
  subject:
    headings: [Subject, topic, Policy Area, subject_terms, issueArea]
    values: [Trade, Defence=defense, Extradition, Taxation=tax, Fisheries=fishing, Borders=boundary, Environment, Aviation, Peace, Investment, Water Sharing, Culture]
    called: [subject, topic, policy area, theme]
    ask: [what is @ about, what does @ deal with, what does @ cover, what does @ concern]
    is: ["are about #", "deal with #", "cover #", "concern #"]
    before: true
  kind:
    headings: [Type, instrument_type, Form, docType]
    values: [Convention, Protocol, Amendment, Memorandum=MoU, Exchange of Notes, Charter, Armistice=ceasefire]
    called: [type, form, kind, document type]
    ask: [what kind of document is @, what form does @ take, what sort of thing is @, how is @ classed]
    is: ["are a #", "take the form of a #", "are classed as a #"]
    before: true
  proposer:
    headings: [Initiating Party, proposed_by, Initiator, proposingState]
    values: [France, Germany, India, Canada, Australia, Japan, Brazil, Italy, Poland, Mexico, Norway, Egypt]
    twin: partner
    either: ["involve #", "have # as a party", "bind #", "have # on either side"]
    called: [initiator, proposer, initiating party, sponsor]
    ask: [who proposed @, whose idea was @, who put @ forward, which country started the talks on @]
    is: ["were proposed by #", "were put forward by #", "were initiated by #"]
  partner:
    headings: [Counterparty, partner_country, Other Party, respondingState]
    values: [France, Germany, India, Canada, Australia, Japan, Brazil, Italy, Poland, Mexico, Norway, Egypt]
    called: [counterparty, partner, other party, other side]
    ask: [who was @ offered to, who is on the other side of @, which country accepted @, who was @ proposed to]
    is: ["were offered to #", "have # as the partner", "were accepted by #"]
  place:
    headings: [Place of Signature, signed_at, Done At, conclusionPlace]
    values: [Geneva, Vienna, Paris, The Hague, New York, Rome, Tokyo, Ottawa, Nairobi, Lisbon, Helsinki]
    called: [place of signature, signing place, venue, city]
    ask: [where was @ signed, which city hosted the signing of @, where was @ concluded, where did they put pen to paper on @]
    is: ["were signed in #", "were concluded at #", "were done at #"]
  host:
    headings: [Host Country, signing_country, Country of Signature, hostState]
    values: [Switzerland, Austria, Netherlands, United States, Kenya, Portugal, Finland, Belgium]
    belongs: place
    called: [host country, host nation, country of signature]
    ask: [in which country was @ signed, what nation hosted the signing of @, on whose soil was @ concluded, which state played host for @]
    is: ["were hosted by #", "were signed on the soil of #", "had/have # as host"]
  signed:
    headings: [Date Signed, signature_date, Concluded, dateOfSignature, Adopted]
    values: date 1920 2022
    called: [signing date, date of signature, conclusion date]
    ask: [when was @ signed, when was @ agreed, when did they put pen to paper on @, when was @ struck, what day was @ concluded]
    is: ["were signed ~", "were agreed ~", "were concluded ~", "were struck ~"]
    more: ["were signed later than #", "are newer than #"]
    less: ["were signed earlier than #", "are older than #"]
    most: [newest, most recently signed, =were signed last]
    least: [oldest, =were signed first]
  force:
    headings: [Entry into Force, eif_date, Effective Date, inForceFrom, EIF]
    values: date 1921 2024
    called: [entry into force, effective date, commencement date]
    ask: [when did @ take effect, when did @ kick in, since when has @ applied, when did @ become law, when did @ start to apply]
    is: ["took/take effect ~", "came/come into force ~", "kicked/kick in ~", "became/become law ~"]
    more: ["took/take effect later than #"]
    less: ["took/take effect earlier than #"]
    most: [=took/take effect most recently]
    least: [=came/come into force first]
  expiry:
    headings: [Expiry Date, termination_date, Valid Until, endDate, Lapses]
    values: date 1950 2045
    called: [expiry date, end date, termination date]
    ask: [when does @ run out, when does @ end, until when is @ valid, when does @ lapse, when does @ stop applying]
    is: ["run out ~", "expire ~", "lapse ~", "end ~"]
    is_not: [are open-ended, run indefinitely]
    more: ["run out later than #"]
    less: ["expire sooner than #"]
    most: [=run out last]
    least: [=expire first]
  articles:
    headings: [Articles, n_articles, No. of Articles, articleCount]
    values: number 3 320
    called: [articles, clauses, provisions]
    ask: [how many clauses does @ have, how many provisions are in @, how many articles make up @, into how many articles is @ divided]
    is: ["have ~ clauses", "contain ~ articles", "are made up of ~ provisions"]
    more: ["have more clauses than #"]
    less: ["have fewer clauses than #"]
    most: [=have the most clauses]
    least: [=have the fewest articles]
    total: [how many clauses do * contain in all]
  pages:
    headings: [Pages, page_count, Length (pp.), nPages]
    values: number 2 1600
    called: [pages, page count, length]
    ask: [how long is the text of @, how many pages is @, how thick is @, how much is there to read in @]
    is: ["run to ~ pages", "are ~ pages long", "fill ~ pages"]
    more: ["are wordier than #", "have more pages than #"]
    less: ["have fewer pages than #"]
    most: [wordiest, thickest, =run to the most pages]
    least: [briefest, =have the fewest pages]
    total: [how many pages do * come to, how much reading is there in * altogether]
  languages:
    headings: [Authentic Texts, languages, Official Languages, textLangs]
    values: [English, French, Spanish, German, Arabic, Russian, Portuguese, Japanese, Hindi]
    many: true
    called: [languages, authentic texts, language versions]
    ask: [what is @ written in, which languages can I read @ in, in what tongues was @ drawn up, which versions of @ are official]
    is: ["are written in #", "are available in #", "have a # text", "were drawn up in #"]
  ratified:
    headings: [Ratified, is_ratified, "Ratified?", Approved by Parliament]
    values: flag
    called: [ratification status, ratification]
    is: [are ratified, got/get through parliament, were approved by lawmakers]
    is_not: [are unratified, are awaiting ratification]
    before: [ratified]
absent:
  - which minister signed @
  - when did negotiations on @ begin
  - how many annexes does @ have
  - how many MPs voted for @
  - when was @ last amended
  - how much notice is needed to pull out of @
  - who is the depositary of @
  - how many times has @ been breached
  - which agreement is worth the most money
  - where can I download @
questions:
  - "when did {name} kick in | list force"
  - "{name} runs out when? | list expiry"
  - "What's {number} about? | list subject"
  - "for a footnote I need the city where {name} was signed | list place"
  - "how many articles in {name} | list articles"
  - "whose idea was {name} | list proposer"
  - "languages of {name} | list languages"
  - "signing date of the {subject} deal {proposer} proposed to {partner} | list signed"
  - "which {kind: protocols} deal with {subject} | list name"
  - "Everything {proposer either} is a party to | list name"
  - "{subject: tax} or {or subject: investment} agreements done in {place} | list name"
  - "what expires in {expiry year} | list name"
  - "who has {proposer} offered {subject} pacts to | list partner"
  - "texts available in both {languages} and {languages} | list name"
  - "how many {kind: conventions} | count"
  - "How many treaties were struck in {signed year}? | count"
  - "how many {subject} deals does {proposer either} have, as either party | count"
  - "count the {ratified yes: ratified} ones with a {languages} text | count"
  - "how many signings has {host} hosted | count"
  - "number of accords that came into force in {force month} | count"
  - "split them by topic, with counts | each subject by count"
  - "what percent {ratified yes: got through parliament} | share"
  - "anything over {pages >} pages? list it | list name"
  - "signed before {signed < year} but only took effect after {force > year} | list name"
  - "{kind: charters} with between {articles >=} and {articles <=} clauses | list name"
  - "Which was signed earlier, {name} or {or name}? | bottom name by signed"
  - "what hasn't been {ratified no: ratified} yet | list name"
  - "{subject} treaties with no {expiry empty: end date} | list name"
  - "how many aren't written in {languages !=} | count"
  - "leaving out {kind !=: amendments}, what did {proposer} put forward | list name"
  - "where is the {force empty: effective date} missing | list name"
  - "oldest {subject} treaty | bottom name by signed"
  - "the highest page count | max pages"
  - "which one has the most clauses | top name by articles"
  - "What city has seen the most signings? | top place by count"
  - "{top} latest to take effect | top name by force"
  - "which topic produces the most pages on average | top subject by average pages"
  - "I have to translate all the {subject} ones, how many pages is that | sum pages"
  - "mean number of articles in a {kind: memorandum} | average articles"
  - "to how many countries has {proposer} proposed a treaty | distinct partner"
  - "how many more pages is {name} than {or name} | difference pages"
  - "has {name} been {ratified yes: ratified} | yesno"
  - "Is {proposer either} party to any {subject: extradition} treaty? | yesno"
  - "does {name} have an {expiry filled: expiry date} | yesno"
  - "why did {partner} agree to {name} | cannot"
