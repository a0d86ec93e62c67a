tables: [composers, classical_composers, composer index, music history, repertoire_composers]
rows: [composer/composers, musician/musicians, person/people, master/masters]
who: true
columns:
  name:
    headings: [Composer, name, complete_name, composerName, Full Name]
    values: [Johann Sebastian Bach=Bach, Wolfgang Amadeus Mozart=Mozart, Ludwig van Beethoven=Beethoven, Clara Schumann, Franz Schubert, Frederic Chopin, Johannes Brahms, Giuseppe Verdi, Richard Wagner, Antonin Dvorak, Edvard Grieg, Claude Debussy, Maurice Ravel, Jean Sibelius, Gustav Mahler, Igor Stravinsky, Bela Bartok, Amy Beach, Florence Price, Lili Boulanger, Henry Purcell, Antonio Vivaldi, Joseph Haydn, Edward Elgar, Arvo Part, Philip Glass, Kaija Saariaho, Dmitri Shostakovich, Barbara Strozzi, Ethel Smyth]
    called: [name, full name]
  period:
    headings: [Period, epoch, Era, style_period, Musical Era]
    values: [Renaissance, Baroque, Classical, Romantic, Impressionist, Modernist=modern, Minimalist, Contemporary]
    called: [period, era, style, epoch, movement]
    ask: [what style did @ write in, which era does @ belong to, what kind of music did @ write, what movement was @ part of]
    is: ["belong to the # era", "wrote/write in the # style", "are classed as #", "are from the # period"]
    before: true
  country:
    headings: [Nationality, country, Nat., countryOfOrigin]
    values: [Germany=German, Austria=Austrian, Italy=Italian, France=French, Russia=Russian, England=English, Poland=Polish, Finland=Finnish, Hungary=Hungarian, Norway=Norwegian, United States=American]
    called: [nationality, country, homeland, nation]
    ask: [where was @ from, what country did @ come from, which nation claims @, where did @ hail from]
    is: ["came/come from #", "were from #", "hailed/hail from #"]
    before: true
  born:
    headings: [Born, birth, birth_year, b., yearBorn]
    values: year 1550 1960
    called: [birth year, year of birth, birth]
    ask: [when was @ born, what year was @ born in, when did @ come into the world, when did the life of @ begin]
    is: ["were born ~", "came/come into the world ~", "began/begin life ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [=were born last, =were born most recently]
    least: [earliest born, =were born first]
  died:
    headings: [Died, death, death_year, d., yearDied]
    values: year 1600 2023
    called: [death year, year of death, death]
    ask: [when did @ die, when did @ pass away, until what year did @ live, what year did we lose @]
    is: ["died/die ~", "passed/pass away ~", "passed/pass on ~"]
    is_not: [are still alive, are living]
    more: ["died/die later than #"]
    less: ["died/die earlier than #"]
    most: [=died/die most recently]
    least: [=died/die first, =passed/pass away earliest]
  instrument:
    headings: [Instrument, main_instrument, Played, primaryInstrument]
    values: [Piano=pianist, Violin=violinist, Organ=organist, Cello=cellist, Harpsichord=harpsichordist, Voice=singer, Flute=flautist, Viola=violist]
    called: [instrument, main instrument, first instrument]
    ask: [what did @ play, what did @ perform on, what was @ trained on, what was @ a player of]
    is: ["played/play the #", "performed/perform on the #", "were trained on the #"]
  teacher:
    headings: [Teacher, studied_with, Pupil Of, mentor]
    values: [Antonio Salieri, Nadia Boulanger, Gabriel Faure, Nikolai Rimsky-Korsakov, Carl Czerny, Padre Martini, Olivier Messiaen, Carl Reinecke, Simon Sechter, Charles Stanford]
    called: [teacher, mentor, tutor, professor]
    ask: [who taught @, who did @ study with, whose pupil was @, who did @ learn from, who trained @]
    is: ["studied/study with #", "were taught by #", "learned/learn from #", "were pupils of #"]
    is_not: [were self-taught, had/have no teacher]
  works:
    headings: [Total Works, n_works, Compositions, catalogueSize, No. of pieces]
    values: number 20 1200
    called: [works, compositions, pieces, output]
    ask: [how many pieces did @ write, how much did @ compose, how big is the catalogue of @, how prolific was @]
    is: ["wrote/write ~ pieces", "left/leave ~ works", "have ~ compositions"]
    more: ["were more prolific than #", "wrote/write more pieces than #"]
    less: ["wrote/write fewer pieces than #"]
    most: [most prolific, most productive, =wrote/write the most pieces]
    least: [least prolific, =wrote/write the fewest pieces]
    total: [how many pieces did * write between them, what is the combined output of *]
  symphonies:
    headings: [Symphonies, n_symph, symphonyCount, Sym.]
    values: number 0 41
    called: [symphonies, symphony count, symphonic works]
    ask: [how many symphonies did @ write, how many symphonies are there by @, how many symphonies did @ finish, what is the symphony tally for @]
    is: ["wrote/write ~ symphonies", "finished/finish ~ symphonies", "left/leave ~ symphonies"]
    more: ["wrote/write more symphonies than #"]
    less: ["wrote/write fewer symphonies than #"]
    most: [=wrote/write the most symphonies]
    least: [=wrote/write the fewest symphonies]
    total: [how many symphonies did * write altogether]
  operas:
    headings: [Operas, n_operas, stageWorks, Works for the Stage]
    values: number 0 39
    called: [operas, stage works, opera count]
    ask: [how many operas did @ write, how much did @ write for the stage, how many operas are by @, how many times did @ compose for the opera house]
    is: ["wrote/write ~ operas", "composed/compose ~ stage works", "left/leave ~ operas"]
    more: ["wrote/write more operas than #"]
    less: ["wrote/write fewer operas than #"]
    most: [=wrote/write the most operas]
    least: [=wrote/write the fewest operas]
    total: [how many operas did * write in all]
  piece:
    headings: [Best Known Work, famous_piece, Signature Work, notableWork]
    values: [Requiem, The Four Seasons, Bolero, Finlandia, Peer Gynt, La Traviata, Clair de Lune, The Rite of Spring, Enigma Variations, Winterreise, The Creation, Dido and Aeneas, Gaelic Symphony]
    called: [best known work, signature piece, masterpiece, greatest hit]
    ask: [what is @ famous for, what is @ best known for, what piece would I know by @, what is @ remembered for]
    is: ["wrote/write #", "are famous for #", "composed/compose #", "are remembered for #"]
  publisher:
    headings: [Publisher, publishing_house, Edition, publishedBy]
    values: [Breitkopf, Ricordi, Durand, Boosey & Hawkes=Boosey, Universal Edition, Schott, Peters, Simrock, Novello]
    called: [publisher, publishing house, imprint]
    ask: [who publishes @, who prints the scores of @, who puts out the sheet music of @, which house handles @]
    is: ["are published by #", "are printed by #", "have their scores with #"]
  seat:
    headings: [Publisher City, publisher_hq, pubPlace, Place of Publication]
    values: [Leipzig, Milan, Paris, London, Vienna, Mainz, Berlin, New York]
    belongs: publisher
    called: [publisher city, place of publication, publisher's location]
    ask: [where is the publisher of @ based, in which city are the scores of @ printed, where is @ published, what town does the sheet music of @ come from]
    is: ["are published in #", "have a publisher in #", "have their scores printed in #"]
  performances:
    headings: [Performances, times_programmed, concertCount, Performances last season]
    values: number 3 3200
    called: [performances, concerts, outings, programmings]
    ask: [how often is @ played, how many concerts featured @, how often do orchestras put on @, how many times was @ on the programme]
    is: ["were performed ~ times", "featured/feature in ~ concerts", "were programmed ~ times"]
    more: ["are played more often than #"]
    less: ["are played less often than #"]
    most: [most performed, most played, =get played the most]
    least: [least performed, most neglected]
    total: [how many times were * performed altogether]
  free:
    headings: [Public Domain, is_pd, "Out of Copyright?", publicDomain]
    values: flag
    called: [public domain status, copyright status]
    is: [are in the public domain, are out of copyright, are free to use]
    is_not: [are still protected, are under copyright]
    before: [public domain, royalty-free]
absent:
  - how many concertos did @ write
  - who were the pupils of @
  - when was the best known work of @ premiered
  - where did @ die
  - how many recordings of @ are there
  - which conservatory did @ attend
  - who was the patron of @
  - what did @ die of
  - who earned the most in royalties
  - who was @ married to
questions:
  - "{name} symphonies, how many | list symphonies"
  - "who wrote {piece} | list name"
  - "For the programme note: what year did {name} pass away? | list died"
  - "who did {name} take lessons from | list teacher"
  - "what did {name} play | list instrument"
  - "how many pieces has {name} got in total | list works"
  - "Where was the composer of {piece} from? | list country"
  - "need the scores for {name}, who prints them | list publisher"
  - "{country: French} {period: Impressionists} | list name"
  - "which {instrument: violinists} studied with {teacher} | list name"
  - "Show me {died empty: living} composers. | list name"
  - "we can't pay for rights, so who is {free yes: out of copyright} and {period} | list name"
  - "best known pieces of the {country: Russians} | list piece"
  - "composers from {country} or {or country} | list name"
  - "how many {instrument: organists} | count"
  - "How many pupils did {teacher} have? | count"
  - "how many composers wrote exactly {symphonies} symphonies | count"
  - "{period} and {country}, count | count"
  - "how many {country: Italians} were born after {born >} | count"
  - "number of musicians {publisher} has on its books | count"
  - "how many {instrument: pianists} are still {died empty: alive} | count"
  - "tally by era | each period by count"
  - "who wrote more than {operas >} operas | list name"
  - "born {born >=} to {born <=} | list name"
  - "at least {symphonies >=} symphonies yet played fewer than {performances <} times, who's that | list name"
  - "who died first, {name} or {or name} | bottom name by died"
  - "{period: Romantics} who aren't {country !=: German} | list name"
  - "who isn't in the {free no: public domain} yet | list name"
  - "how many have no {teacher empty: teacher} listed | count"
  - "Neither {period !=} nor {period !=}: who does that leave? | list name"
  - "how many {period} composers didn't play the {instrument !=} | count"
  - "most prolific {period} composer | top name by works"
  - "what's the most operas anybody wrote | max operas"
  - "the {top} least played | bottom name by performances"
  - "Which country produced the most symphonies? | top country by sum symphonies"
  - "which country produced the most composers | top country by count"
  - "what is the {nth} most performed composer known for | top piece by performances"
  - "how many operas did the {country: Italians} write | sum operas"
  - "average output of a {period} composer | average works"
  - "how many different publishers do we deal with | distinct publisher"
  - "how many more symphonies did {name} write than {or name} | difference symphonies"
  - "is {name} {free yes: free to use} | yesno"
  - "Was {name} taught by {teacher}? | yesno"
  - "got any {country} {instrument: cellists} | yesno"
  - "why did {name} stop composing | cannot"
