import{Ia as r,ta as t,ua as o}from"./chunk-EPVMDIHT.js";try{await t(document.documentElement.lang),o(),await r()}catch(e){console.warn(e),dispatchEvent(new Event("cannotstart"))}
