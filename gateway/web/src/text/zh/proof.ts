export const proof = {
  title: '收据证明',
  dead: '此链接打不开任何收据，请重新扫描收据上的二维码。',
  verdicts: {
    proven: '已在本设备上核验：此收据在门店已签名的账目中。',
    unchecked:
      '此浏览器无法核验证明（需要 HTTPS 和 Ed25519）。在别处核验文件之前，以下内容只是服务器的说法。',
    malformed: '证明无效：无法读取。',
    otherReceipt: '证明无效：与此处显示的收据不符。',
    notIncluded: '证明无效：无法从此收据推出该检查点。',
    notSigned: '证明无效：检查点不是用此密钥签名的。',
  },
  recorded: '账目记录',
  compare: '请与您手中的收据对照。',
  seller: '开具方',
  time: '时间',
  position: '位置',
  among: (position: number, size: number) => `第 ${position} 个事件，检查点共含 ${size} 个`,
  keep: '保存证明',
  keepHint: '有了这两个文件，任何人日后都能脱离门店自行核验：',
  download: '下载证明',
  meaning: '这意味着什么',
  does: '能证明',
  doesNot: '不能证明',
  proves:
    '此密钥的持有者签署过一份日志，其中含有此收据的编号、开具方、时间和总额。若这笔销售日后被从日志中移除，您保存的证明可以表明它曾经存在。',
  provesNot:
    '不能证明收据明细、之后没有退款、税款已缴，或门店向所有人出示的是同一份日志。本页和公钥都来自门店，请与通过其他途径取得的公钥比对。',
  noCertification: '这不是税务认证，也未经任何税务机关批准。',
};
