#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef pair<int,int> pii;

const int dx[]={0,1,0,-1}, dy[]={1,0,-1,0};

vector<pii> floating(vector<string>& b){
  int n=b.size(), m=b[0].size();
  vector<vector<bool>> vis(n,vector<bool>(m));
  queue<pii> q;
  for(int j=0;j<m;j++) if(b[n-1][j]=='x'){
    vis[n-1][j]=1;
    q.push({n-1,j});
  }
  while(!q.empty()){
    auto cur=q.front(); q.pop();
    for(int dir=0;dir<4;dir++){
      int nx=cur.X+dx[dir], ny=cur.Y+dy[dir];
      if(nx<0||nx>=n||ny<0||ny>=m) continue;
      if(vis[nx][ny]||b[nx][ny]=='.') continue;
      vis[nx][ny]=1;
      q.push({nx,ny});
    }
  }
  vector<pii> v;
  for(int i=0;i<n;i++) for(int j=0;j<m;j++)
    if(b[i][j]=='x'&&!vis[i][j]) v.push_back({i,j});
  return v;
}

void fall(vector<string>& b, vector<pii> v){
  int n=b.size(), mn=1e9;
  for(auto p:v) b[p.X][p.Y]='o';
  for(auto p:v){
    int x=p.X+1;
    while(x<n&&b[x][p.Y]!='x') x++;
    mn=min(mn,x-p.X-1);
  }
  sort(v.begin(),v.end(),greater<pii>());
  for(auto p:v){
    b[p.X][p.Y]='.';
    b[p.X+mn][p.Y]='x';
  }
}

int main(){
  ios::sync_with_stdio(0); cin.tie(0);
  int n,m,k; cin>>n>>m;
  vector<string> b(n);
  for(auto& s:b) cin>>s;
  cin>>k;
  for(int i=0;i<k;i++){
    int h; cin>>h;
    string& s=b[n-h];
    size_t p=i&1?s.rfind('x'):s.find('x');
    if(p==string::npos) continue;
    s[p]='.';
    fall(b,floating(b));
  }
  for(auto& s:b) cout<<s<<'\n';
}
