tables: [languages, world_languages, languoids, endangered languages, language_stats]
rows: [language/languages, tongue/tongues, variety/varieties, languoid/languoids]
columns:
  name:
    headings: [Language, Name in English, language_name, Ref_Name, langName]
    values: [Swahili, Tamil, Basque, Welsh, Quechua, Yoruba, Hindi, Mandarin, Finnish, Navajo, Maori, Amharic, Tagalog, Icelandic, Bengali, Korean, Zulu, Georgian, Breton, Guarani, Hausa, Persian, Turkish, Cherokee, Javanese, Ainu, Portuguese, Somali, Tibetan, Hungarian]
    called: [name, English name]
  code:
    headings: [ISO 639-3, iso_code, ISO639P3code, Code, langId]
    values: code AAA
    called: [code, ISO code, language code, abbreviation]
    ask: [how is @ abbreviated, what tag do I use for @, what letters stand for @, what is the short form for @]
    is: ["have the code #", "are abbreviated #", "are tagged #"]
  family:
    headings: [Family, language_family, Top-level Family, classification, Stock]
    values: [Indo-European, Niger-Congo, Sino-Tibetan, Austronesian, Afro-Asiatic, Dravidian, Uralic, Turkic, Isolate, Na-Dene]
    called: [family, language family, group, lineage]
    ask: [what group does @ belong to, how is @ classified, what stock does @ come from, which tree is @ part of]
    is: ["belong to #", "are in the # group", "are classed as #"]
    before: true
  country:
    headings: [Main Country, primary_country, Country, Spoken Mainly In]
    values: country
    called: [country, main country, homeland, home country]
    ask: [where is @ spoken, where do people speak @, where would I hear @, which nation is home to @]
    is: ["are spoken in #", "are used in #", "come from #", "are native to #"]
  region:
    headings: [Macroarea, region, Continent, world_area]
    values: [Africa=African, Europe=European, Asia=Asian, Oceania=Pacific, North America=North American, South America=South American]
    belongs: country
    called: [region, continent, part of the world, macroarea]
    ask: [what part of the world is @ from, which continent has @, where on the globe does @ belong, what area of the world uses @]
    is: ["are from #", "are found in #", "are spoken somewhere in #"]
    before: true
  native:
    headings: [Native Speakers, l1_speakers, L1, First-language speakers, nativeSpeakers]
    values: number 200 480000000
    called: [native speakers, first-language speakers, mother-tongue speakers, L1 speakers]
    ask: [how many people grew up speaking @, how many have @ as their mother tongue, how many speak @ from birth, how many speak @ natively]
    is: ["have ~ native speakers", "are the mother tongue of ~ people", "are spoken natively by ~"]
    more: ["have more native speakers than #"]
    less: ["have fewer native speakers than #"]
    most: [=have the most native speakers, =are the mother tongue of the most people]
    least: [=have the fewest native speakers]
    total: [how many people grew up speaking *, how many native speakers do * have in all]
  second:
    headings: [Second-Language Speakers, l2_speakers, L2, nonNativeSpeakers]
    values: number 50 260000000
    called: [second-language speakers, non-native speakers, L2 speakers]
    ask: [how many people picked up @ later in life, how many speak @ as an extra language, how many non-natives speak @, how many learned @ on top of their own language]
    is: ["have ~ non-native speakers", "were learned later by ~ people", "have ~ L2 speakers"]
    more: ["have more non-native speakers than #"]
    less: ["have fewer non-native speakers than #"]
    most: [=have the most non-native speakers]
    least: [=have the fewest non-native speakers]
    total: [how many non-native speakers do * have altogether]
  script:
    headings: [Script, writing_system, Alphabet, Written In]
    values: [Latin=Roman, Cyrillic, Arabic, Devanagari, Han=Chinese characters, Hangul, Ge'ez, Greek, Syllabics]
    called: [script, writing system, alphabet]
    ask: [how is @ written, what letters does @ use, what do you write @ in, which characters does @ use]
    is: ["are written in #", "use the # alphabet", "use # letters"]
    is_not: [are unwritten, have no written form]
  status:
    headings: [Degree of endangerment, status, Vitality, AES, endangermentLevel]
    values: [Safe=thriving, Vulnerable, Endangered=dying out, Moribund=nearly extinct, Extinct=dead=died out, Revived]
    called: [status, vitality, endangerment level, threat level]
    ask: [how endangered is @, how healthy is @, how much danger is @ in, how is @ doing]
    is: ["are #", "are rated #", "are considered #"]
    before: true
  order:
    headings: [Word Order, basic_word_order, Order of Subject Object and Verb, wordOrder]
    values: [SOV=verb-final, SVO, VSO, VOS, OVS, Free]
    called: [word order, sentence order, sentence structure]
    ask: [how does @ arrange a sentence, where does the verb go in @, in what order do words come in @, how are sentences built in @]
    is: ["use # order", "arrange sentences as #", "follow the # pattern"]
    before: true
  vowels:
    headings: [Vowels, n_vowels, Vowel Inventory, vowelCount]
    values: number 2 32
    called: [vowels, vowel sounds, vowel count]
    ask: [how many vowel sounds are in @, how many vowels does @ use, how rich in vowels is @, how many vowels do I need to learn for @]
    is: ["have ~ vowels", "use ~ vowel sounds", "distinguish ~ vowels"]
    more: ["have more vowels than #"]
    less: ["have fewer vowels than #"]
    most: [=have the most vowels]
    least: [=have the fewest vowels]
  consonants:
    headings: [Consonants, n_cons, Consonant Inventory, consonantCount]
    values: number 6 84
    called: [consonants, consonant sounds, consonant count]
    ask: [how many consonant sounds are in @, how many consonants does @ use, how rich in consonants is @, how many consonants do I need to learn for @]
    is: ["have ~ consonants", "use ~ consonant sounds", "distinguish ~ consonants"]
    more: ["have more consonants than #"]
    less: ["have fewer consonants than #"]
    most: [=have the most consonants]
    least: [=have the fewest consonants]
  hours:
    headings: [Hours to Learn, study_hours, FSI Class Hours, learningTime]
    values: number 480 2200
    called: [study hours, learning time, class hours, hours to learn]
    ask: [how long does it take to learn @, how hard is @, how much study does @ need, how long until I am fluent in @]
    is: ["take ~ hours to learn", "need ~ hours of study", "can be picked up in ~ hours"]
    more: ["are harder than #", "take longer to learn than #"]
    less: ["are easier than #", "are quicker to learn than #"]
    most: [hardest, toughest, =take longest to learn]
    least: [easiest, =are quickest to pick up]
    total: [how long would it take to learn *]
  tonal:
    headings: [Tonal, has_tone, "Tones?", isTonal]
    values: flag
    called: [tonality, use of tone]
    is: [are tonal, use tones, have tones]
    is_not: [are toneless]
    before: [tonal]
  official:
    headings: [Official, is_official, Official Status, Recognised by a state]
    values: flag
    called: [official status, state recognition]
    is: [are official, have official status, are recognised by a government]
    is_not: [are unofficial]
    before: [official]
absent:
  - how many people can read and write @
  - how many letters are in the alphabet of @
  - how many tones does @ have
  - what year did @ become official
  - how many speakers did @ have a century ago
  - how many dialects does @ have
  - how do you say hello in @
  - which language has the most words
  - when was @ first written down
  - how many grammatical cases does @ have
questions:
  - "how many people have {name} as a mother tongue | list native"
  - "what's {code} short for | list name"
  - "{name} alphabet | list script"
  - "I'm thinking of taking up {name}, how long would that take? | list hours"
  - "Where do they speak {name}? | list country"
  - "how many vowels in {name} | list vowels"
  - "how many speak {name} non-natively | list second"
  - "how close is {name} to disappearing | list status"
  - "what do they speak in {country} | list name"
  - "which {family: isolates} are {status: dying out} | list name"
  - "{tonal yes: tonal} {region: African} languages | list name"
  - "List whatever is written in {script} or {or script}. | list name"
  - "families found in {region} | list family"
  - "ISO codes for the {official yes: official} languages of {country} | list code"
  - "how many languages are spoken in {country} | count"
  - "how many have {status: died out} | count"
  - "How many {family} tongues use {script} letters? | count"
  - "{order: verb-final} and {tonal yes: tonal}, how many | count"
  - "how many languages have exactly {vowels} vowels | count"
  - "count the {status: vulnerable} ones in {region} | count"
  - "breakdown by threat level | each status by count"
  - "what proportion go {order} | share"
  - "down to fewer than {native <} native speakers | list name"
  - "at least {consonants >=} consonants and no more than {vowels <=} vowels | list name"
  - "which {region: European} languages take {hours >=} to {hours <=} hours | list name"
  - "Which is easier, {name} or {or name}? | bottom name by hours"
  - "languages of {region} that aren't {family !=} | list name"
  - "over {native >} native speakers and yet not {official no: official} | list name"
  - "which have no {script empty: writing system} | list name"
  - "how many don't use the {script !=: Roman} alphabet | count"
  - "I'm tone deaf, so which {region: Asian} ones don't {tonal no: use tones} | list name"
  - "hardest {family} language | top name by hours"
  - "what's the largest consonant count | max consonants"
  - "{top} biggest by mother-tongue speakers | top name by native"
  - "which country has the most {status: endangered} languages | top country by count"
  - "Which family has the most native speakers overall? | top family by sum native"
  - "rarest word order | bottom order by count"
  - "how many people grow up speaking a {family} language | sum native"
  - "average number of vowels in {tonal yes: tonal} languages | average vowels"
  - "how many scripts are used in {region} | distinct script"
  - "how many more hours does {name} take than {or name} | difference hours"
  - "does {name} {tonal yes: have tones} | yesno"
  - "Is {name} written in {script}? | yesno"
  - "are any {family} languages {status: extinct} | yesno"
  - "why is {name} losing speakers | cannot"
