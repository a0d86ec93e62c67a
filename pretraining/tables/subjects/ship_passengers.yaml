tables: [ship_passengers, manifest, passenger list, pax_manifest, voyage roll]
rows: [passenger/passengers, traveller/travellers, person/people]
who: true
columns:
  name:
    headings: [Name, Passenger, pax_name, PassengerName]
    values: person
    called: [name, passenger name]
    is: ["are entered as #", "travelled/travel under the name #"]
  ticket:
    headings: [Ticket, Ticket No, tkt_num, PNR]
    values: code AA 99999
    called: [ticket, ticket number, booking number]
    ask: [what did @ show at the gangway, what booking was @ on, what number was issued to @]
    is: ["held/hold ticket #", "travelled/travel on ticket #"]
  class:
    headings: [Class, Pclass, travel_class, CLS]
    values: number 1 3
    called: [class, travel class, ticket class]
    ask: [what standard did @ travel in, how grandly did @ travel, was @ in steerage or better]
    is: ["travelled/travel in class #", "were in class #"]
    more: ["had/have a higher class number than #"]
    less: ["had/have a lower class number than #"]
    most: [=had/have the highest class number]
    least: [=had/have the lowest class number]
  sex:
    headings: [Sex, Gender, sex_cd, M/F]
    values: [female=women=woman, male=men=man]
    called: [sex, gender]
    ask: [was @ a man or a woman, was @ male or female, what gender is given for @]
    is: ["were #", "are recorded as #"]
    before: true
  age:
    headings: [Age, Age at Sailing, age_yrs, AGE]
    values: number 1 79
    called: [age, age at sailing]
    ask: [how old was @, what age did @ give, how many years had @ lived]
    is: ["were ~ years old", "were aged ~"]
    more: ["were older than #"]
    less: ["were younger than #"]
    most: [oldest, eldest]
    least: [youngest]
  occupation:
    headings: [Occupation, Calling, trade, OCC]
    values: [Labourer, Farmer, Merchant, Domestic Servant=maid, Miner, Clerk, Dressmaker, Physician=doctor, Carpenter, Teacher, Clergyman]
    called: [occupation, trade, profession]
    ask: [how did @ earn a living, what did @ do, what work was @ in]
    is: ["worked/work as a #", "gave/give their trade as #"]
  nationality:
    headings: [Nationality, Citizenship, natl, NAT]
    values: [Irish, English, Swedish=Swede, Italian, American, Norwegian, Polish, Finnish=Finn, German, Lebanese]
    called: [nationality, citizenship]
    ask: [what country was @ from, what passport did @ carry, where was @ a citizen]
    is: ["were #", "held/hold # papers"]
    before: true
  boarded:
    headings: [Embarked, Port of Embarkation, from_port, EMB]
    values: [Southampton, Cherbourg, Queenstown, Liverpool, Hamburg, Le Havre, Halifax, New York]
    twin: bound
    either: ["boarded/board at or were bound for #", "had/have # at either end of the journey"]
    called: [port of embarkation, boarding port]
    ask: [where did @ get on, where did @ join the ship, which port did @ sail from]
    is: ["boarded/board at #", "sailed/sail from #", "got/get on at #"]
  bound:
    headings: [Destination, Bound For, to_port, DEST]
    values: [Southampton, Cherbourg, Queenstown, Liverpool, Hamburg, Le Havre, Halifax, New York]
    called: [destination, destination port]
    ask: [where was @ headed, where was @ due to get off, where was @ going]
    is: ["were bound for #", "were heading to #"]
  cabin:
    headings: [Cabin, Berth, cabin_no, STATEROOM]
    values: code C99
    called: [cabin, berth, stateroom]
    ask: [where did @ sleep, which room was @ given, where was @ berthed]
    is: ["slept/sleep in #", "had/have cabin #"]
    is_not: [have no cabin recorded]
  fare:
    headings: [Fare, Fare Paid, fare_gbp, TKT_AMT]
    values: number 6.50 260.00 £
    called: [fare, ticket price]
    ask: [what did @ pay, how much was the crossing for @, what did the passage cost @]
    is: ["paid/pay ~", "had/have a fare of ~"]
    more: ["paid/pay more than #"]
    less: ["travelled/travel more cheaply than #"]
    most: [highest paying, =paid/pay the most]
    least: [=paid/pay the least]
    total: [what did the line take from *, how much did * pay between them]
  relatives:
    headings: [Relatives Aboard, Family, n_relatives, FamSz]
    values: number 0 7
    called: [relatives aboard, family members]
    ask: [how many of the family sailed with @, how many kin did @ have on board, how much family came along with @]
    is: ["had/have ~ relatives aboard", "sailed/sail with ~ family members"]
    more: ["had/have more family aboard than #"]
    less: ["had/have fewer relatives aboard than #"]
    most: [=had/have the most family aboard]
    least: [=had/have the fewest relatives aboard]
  survived:
    headings: [Survived, Saved, survived_flag, SURV]
    values: flag
    called: [survival, fate]
    ask: [did @ live or die, what became of @, what was the fate of @]
    is: [survived/survive, were rescued, made/make it]
    is_not: [died/die, were lost]
    before: [surviving, rescued]
absent:
  - which lifeboat was @ in
  - what town was @ born in
  - what did @ pay in dollars
  - when did @ buy the ticket
  - how many servants travelled with @
  - what was the maiden name of @
  - how much luggage did @ have
  - was @ married
  - what religion was @
  - who was the tallest on board
  - could @ read and write
  - where is @ buried
questions:
  - "I think {name} was my great-grandparent. Where did they board? | list boarded"
  - "{name} cabin no | list cabin"
  - "what did {name} fork out for the crossing | list fare"
  - "holder of ticket {ticket} | list name"
  - "how old was the {nationality} {occupation} | list age"
  - "what trade is given for {name} | list occupation"
  - "which class did {name} go | list class"
  - "where was the {age} year old from cabin {cabin} headed | list bound"
  - "how many relations did {name} have with them | list relatives"
  - "{nationality} passengers who {survived yes: survived} | list name"
  - "Read off the {occupation: miners}. | list name"
  - "{sex: women} in class {class} out of {boarded} | list name"
  - "anybody whose name has {name contains} in it, spelling varies | list name"
  - "what nationalities came aboard at {boarded} | list nationality"
  - "who was sailing to or from {boarded either} | list name"
  - "how many {survived yes: were saved} | count"
  - "{sex: men} in class {class}, how many | count"
  - "how many got on at {boarded} bound for {bound} | count"
  - "number of {nationality: Swedes} and {or nationality: Finns} combined | count"
  - "how many aged under {age <} {survived yes: made it} | count"
  - "for my essay i need how many {occupation: farmers} were aboard | count"
  - "how many souls on the manifest | count"
  - "how many sailed with exactly {relatives} relatives | count"
  - "who paid in excess of £{fare >} | list name"
  - "{sex: male}, age {age >=}-{age <=} | list name"
  - "big families, {relatives >=} or more kin aboard | list name"
  - "over {age >} and on a fare below {fare <} | list name"
  - "occupations of those no older than {age <=} | list occupation"
  - "how many {sex: women} did not {survived no: survive} | count"
  - "whose {age empty: age} went unrecorded | list name"
  - "class {class} people with no {cabin empty: cabin} listed, how many | count"
  - "who boarded at {boarded: Queenstown} but wasn't {nationality !=: Irish} | list name"
  - "passengers going anywhere but {bound !=} | list name"
  - "youngest {survived yes: survivor} | bottom name by age"
  - "which cabin went with the highest fare | top cabin by fare"
  - "at which port did the most people embark | top boarded by count"
  - "commonest job among the {nationality} | top occupation by count"
  - "nationality that paid most on average | top nationality by average fare"
  - "the {top} eldest {sex: men} | top name by age"
  - "fare takings at {boarded} | sum fare"
  - "mean age of those who didn't {survived no: survive} | average age"
  - "median fare class {class} | median fare"
  - "how many nations were represented on board | distinct nationality"
  - "cheapest passage anybody got to {bound}, what was the fare | min fare"
  - "did {name} {survived yes: survive} | yesno"
  - "was there a {occupation: doctor} on board | yesno"
  - "were any {nationality} travellers in class {class} | yesno"
  - "what percentage of everyone {survived yes: was rescued} | share"
  - "{survived yes: survivors} counted by class | each class by count"
  - "why did so many {sex: men} die | cannot"
