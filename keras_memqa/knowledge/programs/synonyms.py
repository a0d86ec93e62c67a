"""Other names for cells that many tables have. In a family, `;` ends a thing and `=` parts its names."""

_SEXES = """
    female=f=woman=women=females=girl=girls=lady=ladies; male=m=man=men=males=boy=boys=gentlemen
"""
_FLAGS = "yes=y=true=t; no=n=false=f"
_SIDES = (
    "l=left=lefty=lefties=left handed=left hander=left handers; r=right=right handed=right handers; b=both"
)
_SIZES = "xs=extra small; s=small; m=medium; l=large; xl=extra large"
_LEVELS = "l=low; m=medium; h=high"
_RESULTS = "w=win=wins=won=victory=victories; l=loss=losses=lost=lose=defeat=defeats; d=draw=draws=drew=drawn"
_GROUNDS = "h=home; a=away; n=neutral; d=draw=draws=drawn"
_DIRECTIONS = "n=north=northern; s=south=southern; e=east=eastern; w=west=western"
_DAYS = """
    monday=mon; tuesday=tue=tues; wednesday=wed; thursday=thu=thur=thurs; friday=fri; saturday=sat; sunday=sun
"""
_MONTHS = """
    january=jan; february=feb; march=mar; april=apr; may; june=jun; july=jul; august=aug; september=sep=sept;
    october=oct; november=nov; december=dec
"""
_CONTINENTS = """
    africa=african; asia=asian; europe=european; north america=north american; south america=south american;
    oceania; americas; antarctica
"""
STATES = """
    alabama=al; alaska=ak; arizona=az; arkansas=ar; california=ca; colorado=co; connecticut=ct; delaware=de;
    district of columbia=dc; florida=fl; georgia=ga; hawaii=hi; idaho=id; illinois=il; indiana=in; iowa=ia;
    kansas=ks; kentucky=ky; louisiana=la; maine=me; maryland=md; massachusetts=ma; michigan=mi; minnesota=mn;
    mississippi=ms; missouri=mo; montana=mt; nebraska=ne; nevada=nv; new hampshire=nh; new jersey=nj;
    new mexico=nm; new york=ny; north carolina=nc; north dakota=nd; ohio=oh; oklahoma=ok; oregon=or;
    pennsylvania=pa; puerto rico=pr; rhode island=ri; south carolina=sc; south dakota=sd; tennessee=tn;
    texas=tx; utah=ut; vermont=vt; virginia=va; washington=wa; west virginia=wv; wisconsin=wi; wyoming=wy
"""
COUNTRIES = """
    united states=us=usa=america=american=united states of america;
    united kingdom=uk=gb=gbr=britain=british=great britain; england=eng=english; scotland=sco=scottish;
    wales=wal=welsh; ireland=ie=irl=irish; canada=ca=can=canadian; mexico=mx=mex=mexican;
    brazil=br=bra=brazilian; argentina=ar=arg=argentine=argentinian; chile=cl=chl=chilean;
    peru=pe=per=peruvian; colombia=co=col=colombian; venezuela=ve=ven=venezuelan; cuba=cu=cub=cuban;
    jamaica=jm=jam=jamaican; uruguay=uy=ury=uruguayan; ecuador=ec=ecu=ecuadorian; france=fr=fra=french;
    germany=de=deu=ger=german; italy=it=ita=italian; spain=es=esp=spanish; portugal=pt=prt=portuguese;
    netherlands=nl=nld=ned=dutch=holland; belgium=be=bel=belgian; switzerland=ch=che=sui=swiss;
    austria=at=aut=austrian; sweden=se=swe=swedish; norway=no=nor=norwegian; denmark=dk=dnk=danish;
    finland=fi=fin=finnish; iceland=is=isl=icelandic; poland=pl=pol=polish;
    czech republic=cz=cze=czech=czechia; slovakia=sk=svk=slovak; hungary=hu=hun=hungarian;
    romania=ro=rou=romanian; bulgaria=bg=bgr=bulgarian; greece=gr=grc=greek; turkey=tr=tur=turkish;
    russia=ru=rus=russian=russian federation; ukraine=ua=ukr=ukrainian; croatia=hr=hrv=croatian;
    serbia=rs=srb=serbian; slovenia=si=svn=slovenian; estonia=ee=est=estonian; latvia=lv=lva=latvian;
    lithuania=lt=ltu=lithuanian; china=cn=chn=chinese; japan=jp=jpn=japanese;
    south korea=kr=kor=south korean=korean; taiwan=tw=twn=taiwanese; india=in=ind=indian;
    pakistan=pk=pak=pakistani; bangladesh=bd=bgd=bangladeshi; indonesia=id=idn=indonesian;
    malaysia=my=mys=malaysian; singapore=sg=sgp=singaporean; thailand=th=tha=thai; vietnam=vn=vnm=vietnamese;
    philippines=ph=phl=filipino; australia=au=aus=australian; new zealand=nz=nzl; israel=il=isr=israeli;
    iran=ir=irn=iranian; iraq=iq=irq=iraqi; saudi arabia=sa=sau=saudi; united arab emirates=ae=uae=emirati;
    egypt=eg=egy=egyptian; morocco=ma=mar=moroccan; nigeria=ng=nga=nigerian; ghana=gh=gha=ghanaian;
    kenya=ke=ken=kenyan; ethiopia=et=eth=ethiopian; south africa=za=zaf=rsa=south african
"""


def things(family: str) -> list[list[str]]:
    return [[" ".join(name.split()) for name in thing.split("=")] for thing in family.split(";")]


# A column is of the first family that most of its cells are in.
FAMILIES = [
    things(family)
    for family in (
        *(_SEXES, _FLAGS, _SIDES, _SIZES, _LEVELS, _RESULTS, _GROUNDS, _DIRECTIONS),
        *(_DAYS, _MONTHS, _CONTINENTS, STATES, COUNTRIES),
    )
]
