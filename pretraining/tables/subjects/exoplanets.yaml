tables: [exoplanets, confirmed_planets, PS_composite, planet catalog, exoplanet archive]
rows: [planet/planets, exoplanet/exoplanets, world/worlds]
columns:
  name:
    headings: [Planet, pl_name, Planet Name, Designation]
    values: [Kepler-22b, Kepler-186f, Kepler-452b, Kepler-16b, TRAPPIST-1e, TRAPPIST-1d, Proxima b, 51 Pegasi b, HD 209458 b, HD 189733 b, WASP-12b, WASP-39b, WASP-121b, GJ 1214 b, Gliese 581c, K2-18b, TOI-700 d, LHS 1140 b, 55 Cancri e, Beta Pictoris b, HR 8799 c, Ross 128 b, CoRoT-7b, KELT-9b, Dimidium, Draugr, Poltergeist, Tau Ceti f]
    called: [name, planet name, designation]
    is: ["are designated #", "are called #"]
  star:
    headings: [Host Star, hostname, star_name, Parent Star]
    values: [Proxima Centauri, Tau Ceti, Epsilon Eridani, Beta Pictoris, Upsilon Andromedae, Fomalhaut, Pollux, Mu Arae, Kepler-90, TRAPPIST-1, Gliese 876, Gamma Cephei]
    called: [host star, star, host, parent star]
    ask: [what does @ orbit, what does @ go around, which sun does @ belong to]
    is: ["orbit #", "circle #", "are in the # system"]
  type:
    headings: [Planet Type, pl_type, Class, planetClass]
    values: [Gas Giant, Hot Jupiter, Super Earth=super-earth, Neptune-like, Mini Neptune, Terrestrial=rocky, Ice Giant]
    called: [type, planet type, class]
    ask: [what kind of world is @, what sort of planet is @, how is @ categorised]
    is: ["are classed as #", "are of the # type"]
    before: true
  method:
    headings: [Discovery Method, discoverymethod, detection_type, Technique]
    values: [Transit, Radial Velocity=RV=Doppler, Direct Imaging=imaging, Microlensing, Astrometry, Pulsar Timing]
    called: [discovery method, detection method, technique]
    ask: [how was @ found, how did they detect @, what gave @ away]
    is: ["were found by #", "were detected via #"]
    before: true
  facility:
    headings: [Discovery Facility, disc_facility, Telescope, Observatory]
    values: [Kepler, TESS, La Silla, Keck Observatory=Keck, Paranal, SuperWASP, Hubble, Gemini South, OGLE, CoRoT]
    called: [facility, telescope, observatory]
    ask: [which instrument spotted @, what mission found @, where was @ first observed from]
    is: ["were spotted by #", "were discovered with #"]
  year:
    headings: [Discovery Year, disc_year, Discovered, yr]
    values: year 1992 2025
    called: [discovery year, year found]
    ask: [when was @ found, since when have we known of @, when was @ first detected]
    is: ["were discovered ~", "turned/turn up ~"]
    more: ["were found more recently than #"]
    less: ["were known earlier than #"]
    most: [most recently discovered, newest]
    least: [=were found first]
  distance:
    headings: [Distance (ly), sy_dist, dist_ly, Light Years]
    values: number 4.2 3200.0 ly
    called: [distance, distance from Earth]
    ask: [how far away is @, how many light years off is @, how far from us is @]
    is: ["are ~ light years away", "lie ~ from Earth"]
    more: ["are further from us than #"]
    less: ["are closer to Earth than #"]
    most: [most distant, most remote]
    least: [nearest, =are closest to us]
  axis:
    headings: [Orbit Radius (AU), pl_orbsmax, Semi-major Axis, sma_au]
    values: number 0.01 40.00 AU
    called: [semi-major axis, orbit radius, orbital separation]
    ask: [how far is @ from its star, how wide is the orbit of @, how many AU out is @]
    is: ["orbit at ~ AU", "sit ~ from their star"]
    more: ["orbit further out than #"]
    less: ["hug their star closer than #"]
    most: [=have the widest orbit]
    least: [=are closest to their star]
  period:
    headings: [Orbital Period (days), pl_orbper, period_d, Period]
    values: number 0.4 900.0
    called: [orbital period, period, year length]
    ask: [how long is a year on @, how long does @ take to go round, how many days does an orbit of @ last]
    is: ["take ~ days to orbit", "have a period of ~"]
    more: ["take longer to orbit than #"]
    less: ["have a shorter year than #"]
    most: [=have the longest year]
    least: [=complete an orbit quickest]
  mass:
    headings: [Planet Mass (Earths), pl_bmasse, mass_earth, Mass]
    values: number 0.3 3000.0
    called: [mass, planet mass]
    ask: [how heavy is @, how many Earths does @ weigh, how massive is @]
    is: ["weigh ~ Earth masses", "have a mass of ~"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest, most massive]
    least: [lightest]
    total: [how much do * weigh together]
  radius:
    headings: [Planet Radius (Earths), pl_rade, radius_earth, Rp]
    values: number 0.50 22.00
    called: [planet radius, size]
    ask: [how big is @, how large is @ next to Earth, what size is @]
    is: ["measure ~ Earth radii", "have a planet radius of ~"]
    more: ["are bigger than #"]
    less: ["are smaller than #"]
    most: [largest, biggest]
    least: [smallest, tiniest]
  temp:
    headings: [Planet Temp (K), pl_eqt, Equilibrium Temperature, Teq]
    values: number 90 4000 K
    called: [planet temperature, equilibrium temperature, Teq]
    ask: [how hot is @, how warm would it be on @, how cold is it on @]
    is: ["have an equilibrium temperature of ~", "bake at ~ kelvin"]
    more: ["are hotter than #"]
    less: ["are colder than #"]
    most: [hottest]
    least: [coldest]
  startemp:
    headings: [Star Temp (K), st_teff, Stellar Temperature, hostTeff]
    values: number 2500 9500 K
    called: [star temperature, stellar temperature, Teff]
    ask: [how hot is the sun of @, how hot does the host of @ burn, how warm is the star that @ circles]
    is: ["have a host burning at ~", "orbit a star of ~ kelvin"]
    more: ["have a hotter star than #"]
    less: ["have a cooler host than #"]
    most: [=have the hottest star]
    least: [=orbit the coolest star]
    belongs: star
  habitable:
    headings: [Habitable Zone, in_hz, "HZ?", hz_flag]
    values: flag
    called: [habitable zone flag, habitability]
    ask: [is @ inside or outside the habitable zone, what is the Goldilocks status of @, how is @ flagged for liquid water]
    is: [are in the habitable zone, orbit in the Goldilocks zone, are potentially habitable]
    is_not: [lie outside the habitable zone]
    before: [habitable, temperate]
  gases:
    headings: [Atmosphere, molecules, Detected Species, atm_detections]
    values: [Water Vapour=water, Methane, Carbon Dioxide, Sodium, Helium, Carbon Monoxide, Ammonia, Sulfur Dioxide]
    many: true
    called: [atmosphere, detected molecules, gases]
    ask: [what is the air on @ made of, what has been seen in the spectrum of @, what would you breathe on @]
    is: ["show # in their spectrum", "have # in the atmosphere"]
absent:
  - how massive is the host star of @
  - how big is the star that @ orbits
  - how long is a day on @
  - how eccentric is the orbit of @
  - which astronomer discovered @
  - which telescope did the follow-up on @
  - how many moons has @ got
  - what constellation is @ in
  - how old is @
  - which planets have rings
  - what is the average stellar metallicity
  - which host is brightest in the sky
questions:
  - "how long's a year on {name} | list period"
  - "{name} host | list star"
  - "By what technique was {name} picked up? | list method"
  - "ok and {name} is how many light years out | list distance"
  - "mass of the {type} around {star} | list mass"
  - "What did they see in the air of {name}? | list gases"
  - "{facility} found a {type} in {year}; how hot is that planet? | list temp"
  - "Teff for {star} | list startemp"
  - "how far does {name} sit from its own sun | list axis"
  - "what's going round {star} | list name"
  - "{habitable yes: habitable zone} {type: super earths} | list name"
  - "Draw up a target list: anything with {gases} detected. | list name"
  - "which telescopes have made {method} discoveries | list facility"
  - "designations containing {name contains} | list name"
  - "hosts of the planets {facility} announced in {year} | list star"
  - "{star} has how many planets | count"
  - "{method: RV} detections in {year}, n? | count"
  - "How many {type: hot Jupiters} do we know of? | count"
  - "how many worlds in the {habitable yes: Goldilocks zone} within {distance <=} light years | count"
  - "size of the {facility} haul, as a planet count | count"
  - "number showing both {gases: water} and {gases: methane} | count"
  - "How many came from {method} or else {or method}? | count"
  - "sample size if I cut at radius < {radius <} and period < {period <} days | count"
  - "planets between {temp >=} and {temp <=} K | list name"
  - "Who's nearer to us, {name} or {or name}? | bottom name by distance"
  - "heavier than {mass >} Earths and inside {axis <} AU | list name"
  - "which discoveries predate {year <} | list name"
  - "bigger planet - {name} / {or name} | top name by radius"
  - "{type} planets that {facility !=} didn't find | list name"
  - "how many have no measured {mass empty: mass} | count"
  - "Drop the {method !=: transit} ones; how many remain? | count"
  - "which planets of {star} fall outside the {habitable no: habitable zone} | list name"
  - "ones where we do have {gases filled: atmosphere data} | list name"
  - "closest {habitable yes: potentially habitable} world to Earth | bottom name by distance"
  - "Which star has the most planets? | top star by count"
  - "{top} shortest orbital periods, names | bottom name by period"
  - "best year for discoveries | top year by count"
  - "what does the {nth} hottest planet orbit | top star by temp"
  - "which method finds the heaviest planets on avg | top method by average mass"
  - "combined planet mass in the {star} system | sum mass"
  - "median radius for {facility} planets | median radius"
  - "how many unique hosts | distinct star"
  - "What's the greatest distance at which {method} has found anything? | max distance"
  - "average Teq, {type} only, found since {year >=} | average temp"
  - "is {name} in the {habitable yes: habitable zone} or am I misremembering | yesno"
  - "Has {gases} ever been seen on a {type}? | yesno"
  - "did {facility} find anything in {year} | yesno"
  - "split the discoveries by technique | each method by count"
  - "what percent are {type: gas giants} | share"
  - "is there life on {name} do you think | cannot"
