tables: [packages, dependencies, sbom, Third-Party Libraries, registry_stats]
rows: [package/packages, library/libraries, dependency/dependencies, lib/libs]
columns:
  package:
    headings: [Package, Name, pkg_name, Component, artifactId]
    values: [fastjsonx, tinylog, http-kit, yamlite, chrono-utils, pixelpipe, sqlbridge, colorwheel, retry-loop, zipstream, authgate, markleaf, queuebird, dotconf, testbench, gridview, cryptbox, csv-wizard, leftpadder, mailroom, plotkit, cachet, slugger, webhookd, uuid-lite, treewalk, async-pool]
    called: [name, package name]
    is: ["are named #", "are published as #"]
  installed:
    headings: [Installed Version, Version, pinned_ver, Current]
    values: code 9.99.9
    called: [installed version, pinned version]
    ask: [which release of @ are we on, what have we pinned @ to, what does the lockfile say for @]
    is: ["are pinned at #", "are installed at #"]
  latest:
    headings: [Latest Version, Newest, upstream_ver, Available]
    values: code 9.99.9
    called: [latest version, upstream version]
    ask: [what could we upgrade @ to, what's the newest @ out there, what release is upstream on for @]
    is: ["have # as their newest release", "are at # upstream"]
  language:
    headings: [Language, Ecosystem, lang, primaryLanguage]
    values: [Python, JavaScript=JS, Rust, Go=golang, Java, Ruby, TypeScript=TS, PHP]
    called: [language, ecosystem]
    ask: [what is @ written in, which stack is @ for, what's @ coded in]
    is: ["are written in #", "are for #"]
    before: true
  license:
    headings: [License, Licence, spdx_id, LIC]
    values: [MIT, Apache-2.0=Apache, BSD-3-Clause=BSD, GPL-3.0=GPL, AGPL-3.0=AGPL, MPL-2.0=Mozilla, Proprietary=commercial]
    called: [license, licence, terms]
    ask: [on what terms can we use @, what is @ released under, what's the legal position on @]
    is: ["are under #", "are # licensed"]
    is_not: [have no license stated]
    before: true
  maintainer:
    headings: [Maintainer, Author, published_by, MAINT]
    values: person
    called: [maintainer, author]
    ask: [who is behind @, who keeps @ going, who publishes @]
    is: ["are maintained by #", "come from #"]
    is_not: [are orphaned]
  email:
    headings: [Maintainer Email, Contact, author_email]
    values: email
    called: [maintainer email, contact address]
    ask: [where do I write about @, how do I reach the author of @, where do I mail a bug report for @]
    is: ["list # as contact", "have the contact #"]
    belongs: maintainer
  downloads:
    headings: [Weekly Downloads, Downloads, dl_week, Installs]
    values: number 30 9000000
    called: [downloads, installs]
    ask: [how widely is @ used, how often is @ pulled, how many people fetch @ a week]
    is: ["get ~ downloads", "are downloaded ~ times a week"]
    more: ["are downloaded more than #"]
    less: ["are less used than #"]
    most: [most downloaded, most used]
    least: [most obscure, least downloaded]
    total: [how often are * downloaded]
  stars:
    headings: [Stars, GitHub Stars, stargazers_count]
    values: number 0 68000
    called: [stars, github stars]
    ask: [how many people starred @, how well liked is @ on GitHub, what's the star count of @]
    is: ["have ~ stars", "were starred ~ times"]
    more: ["have more stars than #"]
    less: ["have fewer stars than #"]
    most: [most starred]
    least: [least starred]
    total: [how many stars do * have together]
  size:
    headings: [Size (KB), Unpacked Size, size_kb, bundleSize]
    values: number 2 48000 KB
    called: [size, footprint]
    ask: [how heavy is @, how much disk does @ take, how much does @ add to the bundle]
    is: ["take up ~", "weigh ~"]
    more: ["are heavier than #"]
    less: ["are leaner than #"]
    most: [heaviest, most bloated]
    least: [lightest]
    total: [how much space do * take]
  vulns:
    headings: [Known CVEs, Vulnerabilities, vuln_count, Advisories]
    values: number 0 14
    called: [vulnerabilities, CVEs, advisories]
    ask: [how many security holes does @ have, what did the scanner find in @, how many alerts are there on @]
    is: ["have ~ CVEs", "have ~ known security holes"]
    more: ["have more CVEs than #"]
    less: ["have fewer vulnerabilities than #"]
    most: [most vulnerable]
    least: [least vulnerable]
    total: [how many security holes are there in *]
  released:
    headings: [Last Release, Updated, last_publish, REL_DT]
    values: date 2015 2025
    called: [last release date, last update]
    ask: [when did @ last ship, when was @ last updated, when did the newest build of @ come out]
    is: ["were last released ~", "had/have their last release ~"]
    more: ["were updated more recently than #"]
    less: ["have been quiet longer than #"]
    most: [most recently updated]
    least: [stalest, =have gone longest without a release]
  platforms:
    headings: [Platforms, Supported OS, os_support, Targets]
    values: [Linux, Windows, macOS, Android, iOS, WebAssembly, FreeBSD]
    many: true
    called: [platforms, supported systems]
    ask: [where does @ run, what can I install @ on, which systems does @ work with]
    is: ["run on #", "support #", "work on #"]
  deprecated:
    headings: [Deprecated, is_deprecated, "EOL?", DEPR]
    values: flag
    called: [deprecation status, end-of-life flag]
    ask: [is @ alive or deprecated, has @ been sunset or not, is @ still supported or end of life]
    is: [are deprecated, are end of life]
    is_not: [are still supported]
    before: [deprecated]
absent:
  - when was @ first published
  - how many forks does @ have
  - how many downloads has @ had in its lifetime
  - which version of @ were we on before
  - how severe are the vulnerabilities in @
  - what company does the maintainer of @ work for
  - what does @ depend on
  - what's the test coverage of @
  - where are the docs for @
  - which of our services use @
  - how many open issues are there in total
  - what is the checksum of @
questions:
  - "{package} license? | list license"
  - "what version of {package} have we got | list installed"
  - "and what's the newest {package} available | list latest"
  - "Found a hole in {package}. Where do I email? | list email"
  - "what's {maintainer}'s {language} library called | list package"
  - "is {package} dead, when did it last ship | list released"
  - "CVE count for {package} | list vulns"
  - "who maintains the {license} {language} lib | list maintainer"
  - "which OSes does {package} support | list platforms"
  - "legal wants all {license: GPL} or {or license: AGPL} deps | list package"
  - "{language} libs that work on {platforms} | list package"
  - "what's been {deprecated yes: deprecated} | list package"
  - "grep names for {package contains} | list package"
  - "Which licences turn up among our {language} dependencies? | list license"
  - "authors who shipped something in {released month} | list maintainer"
  - "how many {language} deps | count"
  - "how many packages does {maintainer} maintain | count"
  - "{license: MIT} + {platforms}, how many | count"
  - "How many {language} libraries are {deprecated yes: end of life}? | count"
  - "count of libs last updated in {released year} | count"
  - "how many have {vulns} advisories exactly | count"
  - "how many pinned versions start with {installed starts} | count"
  - "number of {license: commercial} components | count"
  - "risky stuff: {vulns >=}+ CVEs and last release before {released < year} | list package"
  - "need a {language} package below {size <} KB | list package"
  - "how many have stars >= {stars >=} | count"
  - "{package} or {or package}, which do more people download | top package by downloads"
  - "libraries doing {downloads >=} to {downloads <=} installs a week | list package"
  - "deps with no {license empty: licence} at all | list package"
  - "{platforms} packages that are not {deprecated no: deprecated} | list package"
  - "how many {language} ones aren't {license !=: Apache} | count"
  - "maintainers we have no {email empty: email} for | list maintainer"
  - "total size if we drop {package !=} | sum size"
  - "what's bloating the build most | top package by size"
  - "most common licence | top license by count"
  - "{top} most starred {language} projects | top package by stars"
  - "which ecosystem brings in the most vulnerabilities in total | top language by sum vulns"
  - "Who looks after the stalest package? | bottom maintainer by released"
  - "least downloaded thing we depend on | bottom package by downloads"
  - "sum of CVEs in {deprecated yes: deprecated} packages | sum vulns"
  - "avg stars {license} | average stars"
  - "how many individual maintainers are we trusting | distinct maintainer"
  - "combined weekly downloads for {maintainer} | sum downloads"
  - "median KB of a {language} package | median size"
  - "do we use {package} | yesno"
  - "will {package} run on {platforms} | yesno"
  - "anything {license: AGPL} in our {language} code? | yesno"
  - "packages per language | each language by count"
  - "upgrade {package} to latest | cannot"
  - "how many contributors does {package} have | missing"
