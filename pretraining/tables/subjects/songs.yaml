tables: [songs, tracks, playlist_export, music library, radio rotation]
rows: [song/songs, track/tracks, tune/tunes]
columns:
  title:
    headings: [Track, Song, track_name, Song Title, Name]
    values: title
    called: [title, song name, track name]
    is: ["are named #", "have the title #"]
  artist:
    headings: [Artist, Performer, artist_name, Main Artist, ARTST]
    values: [The Paper Kites, Nina Vale, DJ Solstice, Marcus Reed, Velvet Static, Luna Park, Kofi Blaze, The Hollow Pines, Rosa Amado, Big Tony, Echo Valley, Yuna Sato]
    twin: feat
    either: ["have # on them as lead or guest", "credit # in any capacity"]
    before: true
    called: [artist, singer, performer, act]
    ask: [who sings @, who is @ by, whose song is @, who recorded @]
    is: ["are by #", "are sung by #", "were recorded by #"]
  feat:
    headings: [Featuring, Feat., featured_artist, Guest Vocal]
    values: [The Paper Kites, Nina Vale, DJ Solstice, Marcus Reed, Velvet Static, Luna Park, Kofi Blaze, The Hollow Pines, Rosa Amado, Big Tony, Echo Valley, Yuna Sato]
    called: [featured artist, guest, feature]
    ask: [who guests on @, who has the guest verse in @, who else is on @]
    is: ["feature #", "have a guest spot from #"]
    is_not: [feature nobody, have no guest]
  writer:
    headings: [Songwriter, Composer, written_by]
    values: person
    called: [songwriter, composer, writer]
    ask: [who wrote @, who came up with @, who gets the writing credit for @]
    is: ["were written by #", "were composed by #"]
  genre:
    headings: [Genre, Style, playlist_genre]
    values: [Pop, Hip Hop=rap, Indie Rock=indie, R&B, Country, Drum and Bass=dnb, Reggae, House, Folk, Soul, Heavy Metal=metal]
    before: true
    called: [genre, style, type of music]
    ask: [what kind of music is @, what sort of sound does @ have, how is @ classed]
    is: ["are #", "are filed as #"]
  year:
    headings: [Year, Released, release_year, Yr]
    values: year 1965 2025
    called: [year, release year]
    ask: [when did @ drop, when is @ from, when was @ put out]
    is: ["dropped/drop ~", "came/come out ~", "were released ~"]
    more: ["are more recent than #"]
    less: ["are older than #"]
    most: [newest, freshest]
    least: [oldest]
  seconds:
    headings: [Duration (s), length_sec, Secs, Length]
    values: number 95 540
    called: [duration, length, play time]
    ask: [how long does @ go on for, how many seconds is @, how much airtime does @ need]
    is: ["last ~ seconds", "are ~ seconds long"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest, briefest]
    total: [how long do * play for back to back, how many seconds of music are *]
  bpm:
    headings: [BPM, Tempo, tempo_bpm]
    values: number 60 185
    called: [tempo, bpm, beats per minute]
    ask: [how fast is @, what speed is @, what do I set the metronome to for @]
    is: ["are ~ bpm", "have a tempo of ~", "run at ~ beats a minute"]
    more: ["are faster than #"]
    less: ["are slower than #"]
    most: [fastest, most uptempo]
    least: [slowest]
  key:
    headings: [Key, musical_key, Tonality]
    values: [C major, G major, D major, A minor, E minor, F major, B flat major, F sharp minor, D minor]
    called: [key, key signature]
    ask: [what is @ played in, what scale does @ use, which key do I need for @]
    is: ["are in #", "are played in the key of #"]
  streams:
    headings: [Streams, Plays, stream_cnt, Total Listens]
    values: number 1200 90000000
    called: [streams, plays, play count, listens]
    ask: [how often has @ been played, how many times was @ listened to, how big is @ on streaming]
    is: ["have ~ streams", "were played ~ times"]
    more: ["were streamed more than #"]
    less: ["have fewer plays than #"]
    most: [most streamed, most played, most popular]
    least: [least played]
    total: [how many listens have * clocked up, how often were * streamed in all]
  peak:
    headings: [Peak Position, Chart Peak, peak_pos, Pk]
    values: number 1 100
    called: [chart peak, peak position, chart position]
    ask: [how high did @ chart, where did @ get to in the charts, what number did @ reach]
    is: ["peaked/peak at #", "reached/reach number #", "got/get to no. #"]
    is_not: [have no chart position, missed/miss the charts]
    more: ["charted/chart worse than #"]
    less: ["charted/chart better than #"]
    most: [lowest charting]
    least: [highest charting, =did/do best in the charts]
  explicit:
    headings: [Explicit, is_explicit, Parental Advisory]
    values: flag
    before: [explicit, sweary]
    called: [explicit flag, advisory]
    ask: [is @ clean or explicit, what is the advisory on @, is there swearing in @ or not]
    is: [are explicit, contain swearing, have strong language]
    is_not: [are clean, are safe for radio]
  isrc:
    headings: [ISRC, isrc_code, Recording ID]
    values: code ABCDE9999999
    called: [isrc, recording id]
    ask: [what code do I report for @, how is the recording of @ identified, what goes on the royalty return for @]
    is: ["have the isrc #", "are registered as #"]
absent:
  - which album is @ on
  - who produced @
  - how many weeks did @ spend in the charts
  - where did @ enter the chart
  - how many downloads has @ had
  - what time signature is @ in
  - what are the lyrics to @
  - who directed the video for @
  - how much has @ earned in royalties
  - who remixed @
  - which song gets skipped the most
  - what label released @
questions:
  - "who does {title} again, it's stuck in my head | list artist"
  - "bpm {title} | list bpm"
  - "We're covering {title} on Saturday, what key's it in? | list key"
  - "isrc for {title} by {artist} | list isrc"
  - "whats that {artist} song with {feat} guesting on it | list title"
  - "how far up the charts did {title} get | list peak"
  - "Name the composer of {title}. | list writer"
  - "{isrc} is which track | list title"
  - "what year's {title} from | list year"
  - "make me a list of {genre} tunes | list title"
  - "tracks where {artist either} appears, lead or featured | list title"
  - "{genre} in {key} | list title"
  - "songs ending in {title ends} | list title"
  - "Which acts has {writer} written for? | list artist"
  - "what peaked at number {peak} in {year} | list title"
  - "how many {artist} tracks | count"
  - "Count up the {explicit yes: explicit} {genre: rap} songs | count"
  - "how many top {peak <=} hits has {artist} had | count"
  - "qty of tracks from {year} | count"
  - "how many songs passed {streams >} plays | count"
  - "in {key} or {or key}, how many do I have to pick from | count"
  - "how many guest spots has {feat} done | count"
  - "how many did {writer} write before {year <} | count"
  - "building a running playlist, need stuff from {bpm >=} to {bpm <=} bpm | list title"
  - "got a gap before the news, anything < {seconds <} secs? names pls | list title"
  - "{title} vs {or title}, which has more listens | top title by streams"
  - "post-{year >} {genre} faster than {bpm >} | list title"
  - "songs with at least {streams >=} streams that peaked outside the top {peak >} | list title"
  - "it's a school disco so {genre} with no {explicit no: swearing} | list title"
  - "what by {artist} has no {peak empty: chart position} | list title"
  - "all of {year} except {genre !=} | list title"
  - "how many tracks lack a {feat empty: featured artist} | count"
  - "most played thing not by {artist !=} | top title by streams"
  - "{artist}'s highest charting song | bottom title by peak"
  - "what's the most common key | top key by count"
  - "slowest {top} {genre} tracks | bottom title by bpm"
  - "which artist has the most plays all told | top artist by sum streams"
  - "who sings the longest song in here | top artist by seconds"
  - "genre we have least of | bottom genre by count"
  - "If I play all the {genre} back to back how many seconds is that? | sum seconds"
  - "mean tempo, {genre: dnb} | average bpm"
  - "how many separate artists have {genre} songs | distinct artist"
  - "best chart position {writer} has managed as a writer | min peak"
  - "total streams for {artist} releases from {year >=} on | sum streams"
  - "does {title} have {explicit yes: bad language} in it | yesno"
  - "any {genre} from {year} at all? | yesno"
  - "has {artist} done a song featuring {feat} | yesno"
  - "how much of the library is {genre}, as a % | share"
  - "tempo gap between {title} and {or title} | difference bpm"
  - "add {title} to my favourites | cannot"
