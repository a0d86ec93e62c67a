tables: [burials, cemetery_records, interments, burial register, grave_index, Cemetery Data]
rows: [burial/burials, person/people, interment/interments, grave/graves, record/records]
who: true
columns:
  given:
    headings: [First Name, d_first_name, Forenames, GIVEN_NAMES, firstName]
    values: given
    called: [first name, given name, forename]
  family:
    headings: [Surname, d_last_name, Last Name, FAMILY_NAME, lastName]
    values: family
    called: [surname, last name, family name]
  plot:
    headings: [Plot, grave_no, Site Number, PLOT_REF, Lair No.]
    values: code B-999
    called: [plot, plot number, grave number, grave reference]
    ask: [which grave is @ in, what plot does @ have, what number is the grave of @, which spot is @ in]
    is: ["are in plot #", "lie in grave #", "occupy plot #"]
  cemetery:
    headings: [Cemetery, cem_name, Burial Ground, CEMETERY_NAME, Site]
    values: [Oakwood, Mount Hope, Greenlawn, St Mary's Churchyard, Highgate, Rose Hill, Evergreen, Toowong, Northern Necropolis, Lakeview]
    called: [cemetery, graveyard, burial ground, resting place]
    ask: [where is @ buried, where was @ laid to rest, where does @ lie, which graveyard is @ in, where can I visit @]
    is: ["are buried at #", "lie in #", "were laid to rest at #", "rest in #"]
    before: true
  town:
    headings: [Cemetery Town, cem_city, Cemetery Locality, cemeteryCity]
    values: city
    belongs: cemetery
    called: [cemetery town, cemetery city, burial town]
    ask: [what town is @ buried in, which city do I travel to for the grave of @, in what town is the graveyard of @, which city has the grave of @]
    is: ["are buried in the town of #", "lie in a cemetery in #", "have a grave in #"]
  born:
    headings: [Date of Birth, d_birth_date, Born, DOB, birthDate]
    values: date 1820 1970
    called: [date of birth, birth date, birthday]
    ask: [when was @ born, what day was @ born, when was the birthday of @, when did @ come into the world]
    is: ["were born ~", "came/come into the world ~", "have a birth date ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [=were born last]
    least: [earliest born, =were born first]
  died:
    headings: [Date of Death, d_death_date, Died, DOD, dateDeceased]
    values: date 1880 2024
    called: [date of death, death date, date of passing]
    ask: [when did @ die, when did @ pass away, what day did @ pass, when did the family lose @, until when did @ live]
    is: ["died/die ~", "passed/pass away ~", "passed/pass ~"]
    more: ["died/die later than #"]
    less: ["died/die earlier than #"]
    most: [most recently deceased, =died/die last]
    least: [=died/die first, =passed/pass away earliest]
  buried:
    headings: [Burial Date, interment_date, Interred, DATE_OF_SERVICE, dateBuried]
    values: date 1880 2024
    called: [burial date, interment date, funeral date, date of the service]
    ask: [when was @ buried, when was the funeral of @, when was @ laid to rest, what day was the service for @, when was @ interred]
    is: ["were buried ~", "were laid to rest ~", "had/have their funeral ~", "were interred ~"]
    more: ["were buried later than #"]
    less: ["were buried earlier than #"]
    most: [most recently buried, =were laid to rest last]
    least: [=were buried first]
  age:
    headings: [Age, age_at_death, Aged, AGE_YRS, Age (years)]
    values: number 1 104
    called: [age, age at death, lifespan]
    ask: [how old was @, how long did @ live, what age did @ reach, at what age did @ pass away]
    is: ["were aged ~", "lived/live ~ years", "were ~ years old", "died/die aged ~"]
    more: ["lived/live longer than #", "were older than #"]
    less: ["were younger than #", "died/die younger than #"]
    most: [oldest, longest lived, =lived/live the longest]
    least: [youngest, =died/die youngest]
  occupation:
    headings: [Occupation, trade, Rank or Profession, OCCUP]
    values: [Labourer=laborer, Farmer, Miner, Teacher, Nurse, Blacksmith, Sailor=mariner, Clerk, Carpenter, Seamstress, Servant, Baker]
    called: [occupation, trade, job, profession]
    ask: [what did @ do, what did @ do for a living, what did @ work as, how did @ earn a living]
    is: ["worked/work as a #", "were a #", "were a # by trade"]
    before: true
  religion:
    headings: [Denomination, religion, Faith, RELIG]
    values: [Anglican=Church of England, Roman Catholic=Catholic, Methodist, Presbyterian, Baptist, Jewish, Muslim, Lutheran, Quaker]
    called: [denomination, religion, faith, church]
    ask: [what faith was @, which church did @ belong to, how did @ worship, under what rites was @ buried]
    is: ["were #", "belonged/belong to the # faith", "were buried as #"]
    before: true
  undertaker:
    headings: [Funeral Director, undertaker, Funeral Home, FUNERAL_DIR]
    values: [Hartley & Sons, Co-op Funeralcare, Alex Gow, Murphy Brothers, Whitfield's, Dignity, Cannon & Cripps, Leverton]
    called: [funeral director, undertaker, funeral home, mortician]
    ask: [who handled the funeral of @, who arranged the service for @, which firm buried @, who made the arrangements for @]
    is: ["were buried by #", "were handled by #", "had/have a funeral arranged by #"]
  length:
    headings: [Plot Length (m), grave_len, LENGTH_M, plotLength]
    values: number 1.2 3.0 m
    called: [plot length, length, grave length]
    ask: [how long is the plot of @, what does the grave of @ measure from head to foot, how far does the plot of @ run lengthwise, how long is the grave of @]
    is: ["have a plot ~ long", "lie in a grave ~ long", "have a grave ~ in length"]
    more: ["have a longer plot than #"]
    less: ["have a shorter plot than #"]
    most: [=have the longest plot]
    least: [=have the shortest plot]
  depth:
    headings: [Depth (m), grave_depth, DEPTH_M, Dug To]
    values: number 0.6 2.8 m
    called: [depth, grave depth, burial depth]
    ask: [how deep is @ buried, how far down is @, how deep was the grave of @ dug, how far below ground does @ lie]
    is: ["are buried ~ deep", "lie ~ down", "lie ~ below ground"]
    more: ["lie deeper than #"]
    less: ["have a shallower grave than #"]
    most: [=lie deepest, =have the deepest grave]
    least: [=have the shallowest grave]
  veteran:
    headings: [Veteran, is_veteran, "War Service?", VET]
    values: flag
    called: [veteran status, war service]
    is: [were veterans, served/serve in the forces, were in the military]
    is_not: [were civilians]
    before: [veteran, ex-service]
  stone:
    headings: [Headstone, has_marker, Memorial Present, "Monument (Y/N)"]
    values: flag
    called: [headstone, marker, gravestone]
    is: [have a headstone, have a marker, have a gravestone, have a memorial]
    is_not: [are unmarked, lie in unmarked graves]
absent:
  - what did @ die of
  - where was @ born
  - how wide is the plot of @
  - what does the headstone of @ say
  - which regiment did @ serve in
  - how much did the funeral of @ cost
  - who is the next of kin of @
  - what was the maiden name of @
  - when does the lease on the grave of @ run out
  - what are the opening hours of the cemetery
questions:
  - "I'm tracing my family tree, where is {given} {family} buried? | list cemetery"
  - "when did {given} {family} pass | list died"
  - "funeral date {given} {family} | list buried"
  - "Who's in plot {plot}? | list given"
  - "how many years did {given} {family} live | list age"
  - "how far down is the burial in {plot} | list depth"
  - "grave number for the {family} who died in {died year} | list plot"
  - "which firm did the funeral for {given} {family} | list undertaker"
  - "everyone called {family} at {cemetery} | list given"
  - "which {occupation: miners} died in {died year} | list given"
  - "We're putting flags out, give me the plots of the {veteran yes: veterans} in {cemetery} | list plot"
  - "who was laid to rest on {buried day} | list given"
  - "{religion: Quakers} and {or religion: Baptists} | list given"
  - "last names beginning with {family starts} | list family"
  - "how many graves at {cemetery} | count"
  - "how many {occupation: sailors} | count"
  - "How many funerals did {undertaker} do in {buried year}? | count"
  - "{religion: Catholics} buried in {town}, total | count"
  - "how many people passed away in {died month} | count"
  - "count the {veteran yes: ex-servicemen} who have a {stone yes: gravestone} | count"
  - "burials by graveyard | each cemetery by count"
  - "what proportion are {stone no: unmarked} | share"
  - "who died before the age of {age <} | list given"
  - "interred from {buried >= year} to {buried <= year} at {cemetery} | list given"
  - "plots deeper than {depth >} m and at least {length >=} m long | list plot"
  - "Who died first, {given} or {or given}? | bottom given by died"
  - "{veteran yes: veterans} without a {stone no: headstone} | list given"
  - "whose {born empty: date of birth} is not known | list given"
  - "how many at {cemetery} weren't {religion !=: Anglican} | count"
  - "burials in {buried year} not handled by {undertaker !=} | list given"
  - "how many records have the {occupation empty: trade} left blank | count"
  - "who lived the longest | top given by age"
  - "highest age reached by a {occupation: farmer} | max age"
  - "When was the very first burial at {cemetery}? | min buried"
  - "the last {top} people buried | top given by buried"
  - "busiest undertaker | top undertaker by count"
  - "which trade died youngest on average | bottom occupation by average age"
  - "how long did {occupation: labourers} born before {born < year} live on average | average age"
  - "how many cemeteries does the register cover | distinct cemetery"
  - "median grave depth in {cemetery} | median depth"
  - "how many different faiths are there at {cemetery} | distinct religion"
  - "does {given} {family} have a {stone yes: marker} | yesno"
  - "Is there anyone called {family} in {cemetery}? | yesno"
  - "was {given} {family} a {veteran yes: veteran} | yesno"
  - "why did so many people die in {died year} | cannot"
